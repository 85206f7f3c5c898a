### What can go wrong with saves, replays and mods.
### A message with no capital is a clause. It follows a colon, as in "Cannot open it: the file is gone."
### $cause is another such clause. $detail comes from the system or a parser, often in English.

## Starting to play

trouble-art = cannot draw the art: { $detail }
