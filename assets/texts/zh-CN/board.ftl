## Boards

