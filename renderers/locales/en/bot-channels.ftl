## Channels

refusal-already-here = The game is already in that channel.
refusal-cannot-move-there = A game cannot be played there. Choose a text channel or thread that you can write in.
refusal-cannot-post = To post in this channel I need the permissions **View Channel** and **Send Messages**. A moderator can grant them.
refusal-cannot-post-thread = To post in a thread I need the permissions **View Channel** and **Send Messages in Threads** in its channel. A moderator can grant them.
refusal-cannot-post-forum = I need the permission **Create Posts** in this forum. Or make a post yourself, and open the game in it.
refusal-cannot-see-channel = I need the permission **View Channel** in this channel. A moderator can grant it.
refusal-cannot-make-thread = I need the permission **Create Public Threads** in this channel. Or make a thread yourself, and open the game in it.
refusal-no-threads-here = This kind of channel has no threads. Use a text channel.
refusal-cannot-attach = I lack the **Attach Files** permission here. Ask me in a DM, or have a moderator grant it.
refusal-bot-not-added = This server has my commands, but I am not a member of it, so I cannot post. Someone with **Manage Server** can [add me with this link](<{ $link }>).
refusal-bot-timed-out = I have been timed out on this server, so I cannot post. A moderator can remove the timeout.
refusal-private-thread = This thread is private, and I am not in it. Mention me there to add me, then try again.
refusal-thread-locked = This thread is locked. Have a moderator unlock it, or use another.
refusal-channel-gone = That channel no longer exists.
refusal-needs-tag = This forum requires a tag, and has none that I may use. Make a post yourself and open the game in it, or have a moderator add a tag for everyone.
refusal-too-many-threads = This server has as many active threads as Discord allows. Close a few, or play in a channel.
refusal-thread-name-blocked = This server's AutoMod blocked the thread's name. Choose another name, or make a thread yourself.
refusal-discord-refused = Discord refused that (error { $code }). Try again later, or in another channel.
refusal-cannot-share-there = You cannot write in { $channel }, so I cannot share it there for you.
