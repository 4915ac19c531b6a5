//! Joints between phrases, and what the system says.

use std::io;

use crate::{Argument, Message};

messages! {
    verbatim(text) "{text}" "{text}";
    and(first, second) "{first} and {second}" "{first} 和 {second}";
    or(first, second) "{first} or {second}" "{first} 或 {second}";
    or_else(first, second) "{first}, or {second}" "{first}，或 {second}";
    comma(first, second) "{first}, {second}" "{first}、{second}";
    semicolon(first, second) "{first}; {second}" "{first}；{second}";
    colon(first, second) "{first}: {second}" "{first}：{second}";
    sentences(first, second) "{first} {second}" "{first}{second}";
    place(line, column) "line {line}, column {column}" "第 {line} 行，第 {column} 列";

    not_found(detail) "{detail}" "找不到文件（{detail}）";
    permission_denied(detail) "{detail}" "没有权限（{detail}）";
    is_a_folder(detail) "{detail}" "这是文件夹，不是文件（{detail}）";
    storage_full(detail) "{detail}" "磁盘已满（{detail}）";
    memory_full(detail) "{detail}" "内存不足（{detail}）";
}

impl From<&io::Error> for Message {
    fn from(error: &io::Error) -> Self {
        let detail = error.to_string();
        match error.kind() {
            io::ErrorKind::NotFound => not_found(detail),
            io::ErrorKind::PermissionDenied => permission_denied(detail),
            io::ErrorKind::IsADirectory => is_a_folder(detail),
            io::ErrorKind::StorageFull => storage_full(detail),
            io::ErrorKind::OutOfMemory => memory_full(detail),
            _ => verbatim(detail),
        }
    }
}

impl Message {
    /// A few `items` joined two at a time by an entry, such as [`and`].
    #[doc(hidden)]
    pub fn joined<T: Into<Argument>>(
        items: impl IntoIterator<Item = T>,
        join: fn(Argument, Argument) -> Self,
    ) -> Self {
        let all = items.into_iter().map(Into::into).reduce(|all, next| join(all, next).into());
        verbatim(all.unwrap_or("".into()))
    }
}
