// Outlines on a square of 24.

export const ICONS = {
  logo: "M9 3h12v18h-2M15 21H3V3h2M3 12h5M8 7.5h8.5V12M12 12v4.5h9M7.5 16.5V21",
  new: "M12 5v14M5 12h14",
  mazes: "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  solve: "M4 5h7v7h8v7M16 16.5l3 3 3-3",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  watch: "M7 4.5v15L19.5 12z",
  check: "M4 13l5 5L20 6",
  save: "M12 4v11M7 10l5 5 5-5M5 20h14",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  file: "M3 6h6l2 2h10v11H3z",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  look: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  wall: "M3 5h18v14H3zM3 12h18M12 5v7M8 12v7M16 12v7",
  erase: "M9 20l-5-5L14 5l7 7-8 8zM8 11l7 7M13 20h8",
  cost: "M3 9q3-4 6 0t6 0 6 0M3 16q3-4 6 0t6 0 6 0",
  start:
    "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M14.5 9C13 7 9.5 8 9.5 10c0 2.5 5 1.5 5 4 0 2-3.5 3-5 1",
  goal: "M6 21V4h12l-3 4 3 4H6",
  crop: "M7 3v14h14M3 7h14v14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  link: "M10 14l4-4M11 7l2-2a4 4 0 0 1 6 6l-2 2M13 17l-2 2a4 4 0 0 1-6-6l2-2",
};
