## Channels

refusal-already-here = The game is already in that channel.
refusal-cannot-move-there = A game cannot be played there. Choose a text channel or thread that you can write in.
refusal-cannot-post = I need the permissions **View Channel** and **Send Messages** here. A moderator can grant them.
refusal-cannot-post-thread = I need the permissions **View Channel** and **Send Messages in Threads** here. A moderator can grant them.
refusal-cannot-make-thread = I need the permission **Create Public Threads** here. Or make a thread yourself, and open the game in it.
refusal-no-threads-here = This kind of channel has no threads. Use a text channel.
refusal-cannot-attach = I lack the **Attach Files** permission here. Ask me in a DM, or have a moderator grant it.
