//! Searches shown step by step, and the engine of the browser app.

messages! {
    too_big_to_watch(rows, cols, limit)
        "a maze of {rows} x {cols} is too big for this view of the search, which holds at most \
         {limit} cells: use a smaller maze, or draw only its path"
        "{rows} x {cols} 的迷宫太大，这种演示最多容纳 {limit} 格：请换一个小些的迷宫，或只画出路径";
    too_long_to_watch(limit)
        "this search is too long to show, since it reaches over {limit} states: use a smaller \
         maze or fewer rules, or draw only its path"
        "这次搜索到达的状态超过 {limit} 个，无法演示：请换一个小些的迷宫、减少规则，或只画出路径";

    too_big_for_the_app(rows, cols, limit)
        "a maze of {rows} x {cols} is over the app's limit of {limit} cells: make the picture \
         smaller, or use the migong command"
        "{rows} x {cols} 的迷宫超出了网页版 {limit} 格的上限：请缩小图片，或使用 migong 命令";
    choose_both_files(name)
        "this ROS map is waiting for its picture: choose or drop {name}"
        "这个 ROS 地图还在等它的图片：请选择或拖入 {name}";
    put_the_other_end() "put the other end too" "请再放上另一端";
    work_is_damaged()
        "the link or the saved work is damaged: open the maze again"
        "链接或保存的进度已损坏：请重新打开迷宫";

    title_bfs() "Breadth-first search" "广度优先搜索";
    title_dfs() "Depth-first search" "深度优先搜索";
    title_backtrack() "Backtracking" "回溯法";
    title_dijkstra() "Dijkstra's search" "Dijkstra 算法";
    title_astar() "A* search" "A* 算法";
    frontier_queue() "queue" "队列";
    frontier_head() "head" "队头";
    frontier_tail() "tail" "队尾";
    frontier_stack() "stack" "栈";
    frontier_top() "top" "栈顶";
    frontier_bottom() "bottom" "栈底";
    frontier_heap() "priority queue" "优先队列";
    frontier_lowest() "lowest" "最小";
    frontier_highest() "highest" "最大";

    story_start(cells, frontier)
        "Put {cells} in the {frontier} to start."
        "把起点 {cells} 放入{frontier}。";
    story_take_head(cell) "Take {cell} from the head of the queue." "从队头取出 {cell}。";
    story_take_top(cell) "Take {cell} from the top of the stack." "从栈顶取出 {cell}。";
    story_take_cheapest(cell, cost)
        "Take {cell}, which has the least cost: {cost}."
        "取出 {cell}，它的代价最小：{cost}。";
    story_take_best(cell, cost, estimate)
        "Take {cell}, with the least cost + estimate: {cost} + {estimate}."
        "取出 {cell}，它的代价与估计值之和最小：{cost} + {estimate}。";
    story_goal(cell) "{cell} is the goal, so the search stops." "{cell} 就是终点，搜索结束。";
    story_nothing_new(cell) "{cell} has no new neighbours." "{cell} 没有新的相邻格。";
    story_enqueue(cells, cell)
        "Add {cells} at the tail, with {cell} as predecessor."
        "把 {cells} 加入队尾，前驱记为 {cell}。";
    story_push(cells, cell)
        "Push {cells} on top, with {cell} as predecessor."
        "把 {cells} 压入栈顶，前驱记为 {cell}。";
    story_add(cells, cell)
        "Add {cells}, with {cell} as predecessor."
        "把 {cells} 加入优先队列，前驱记为 {cell}。";
    story_cheaper(cheaper, cell)
        "Find a cheaper way to {cheaper}, through {cell}."
        "经过 {cell} 到 {cheaper} 的代价更小，更新前驱。";
    story_add_and_cheaper(cells, cheaper)
        "Add {cells}, and find a cheaper way to {cheaper}."
        "加入 {cells}，并找到去 {cheaper} 代价更小的走法。";
    story_look(cell)
        "At {cell}, look for the first unvisited neighbour."
        "站在 {cell}，找第一个没走过的相邻格。";
    story_advance(cell) "Advance to {cell}, and push it." "前进到 {cell}，把它压入栈。";
    story_retreat(from, to)
        "{from} is a dead end: pop it, and retreat to {to}."
        "{from} 是死路：出栈，退回 {to}。";
    story_give_up(cell) "{cell} is a dead end: pop it." "{cell} 是死路：出栈。";
    story_walk_back(from, to)
        "Walk back from {from} to its predecessor, {to}."
        "从 {from} 退回它的前驱 {to}。";
    story_no_path(frontier)
        "The {frontier} is empty and no goal was reached: no path exists."
        "{frontier}已空，仍未到达终点：没有通路。";
    story_more(count) "{count} more" "另外 {count} 格";
    story_in_state(cell, state) "{cell} [{state}]" "{cell}（{state}）";

    story_steps(steps) "{steps} {steps|step|steps}" "{steps} 步";
    story_steps_and_cost(steps, cost) "{steps} and costs {cost}" "{steps}，代价为 {cost}";
    story_steps_and_length(steps, length) "{steps} and is {length} long" "{steps}，长 {length}";
    story_metres(amount) "{amount} m" "{amount} 米";
    story_shortest(size) "The shortest path has {size}." "最短路径共 {size}。";
    story_cheapest(size) "The cheapest path has {size}." "代价最小的路径共 {size}。";
    story_maybe_long(size)
        "This path has {size}, and may not be the shortest."
        "这条路径共 {size}，不一定最短。";
    story_maybe_dear(size)
        "This path has {size}, and may not be the cheapest."
        "这条路径共 {size}，代价不一定最小。";
    story_in_full(result, steps)
        "{result} Pixel by pixel, the shortest has {steps}."
        "{result}按像素计，最短路径共 {steps}。";

    code_start(frontier) "put the start in the {frontier}" "把起点放入{frontier}";
    code_loop(frontier) "while the {frontier} is not empty:" "当{frontier}不为空时：";
    code_take(front) "cell ← take from the {front}" "当前格 ← 从{front}取出";
    code_cheapest() "cell ← take the least cost" "当前格 ← 取出代价最小者";
    code_best() "cell ← take least cost + estimate" "当前格 ← 取出代价 + 估计值最小者";
    code_look() "cell ← the top of the stack" "当前格 ← 栈顶";
    code_goal() "if cell is the goal:" "如果当前格是终点：";
    code_walk() "follow the links back, and stop" "沿前驱走回起点，结束";
    code_stack_is_path() "the stack is the path: stop" "栈中就是路径，结束";
    code_each() "for each unreached neighbour:" "对每个未到达的相邻格：";
    code_cheaper() "for each new or cheaper neighbour:" "对每个未到达或代价可减小的相邻格：";
    code_enqueue() "link it to cell, add it at the tail" "前驱记为当前格，加入队尾";
    code_push() "link it to cell, push it on top" "前驱记为当前格，压入栈顶";
    code_add() "link it to cell, add it to the queue" "前驱记为当前格，按代价入队";
    code_advance() "if a neighbour is unvisited: push it" "有没走过的相邻格：前进，入栈";
    code_retreat() "else: pop, and so retreat" "否则：出栈，后退";
    code_no_path() "there is no path" "没有通路";

    caption_step(step) "step {step}" "第 {step} 步";
    caption_back(step, steps) "back {step} of {steps}" "回走 {step} 步，共 {steps} 步";
    caption_level(level) "level {level}" "第 {level} 层";
    caption_walk() "Walk the predecessors back from the goal." "从终点沿前驱走回起点。";
    caption_frontier(frontier, front) "{frontier}, {front} first" "{frontier}，{front}在前";
}
