# /server check

command-server-check = Try everything that games need in this channel
check-title = {""}**Check of this channel**
check-sample = This is a test. It will be gone in a moment.
check-thread-name = Container test
check-post = A post with buttons
check-edit = Updating a post
check-picture = A picture
check-long = A very long post
check-rich = A screen with buttons beside its lines
check-thread = A thread for each game
check-dm = A DM to you
check-in-thread = A game opened here stays in this thread. Run the check in a channel to try threads too.
check-lacks = I lack { $needs }. Allow that for my role under Edit Channel → Permissions.
check-forbidden = Discord forbids it here. See whether the thread is locked, or the channel has a permission set against me.
check-private-thread = I am not in this private thread. Mention me here to add me.
check-dms-closed = Your DMs are closed. Games work without them; to get them, allow Direct Messages in this server's Privacy Settings.
check-rejected = Discord refused it (`{ $why }`). See the server's AutoMod rules and upload limits, or show this to whoever hosts me.
check-transient = Discord is busy or did not answer. Try again in a minute.
check-left-over = I could not clear away all of my tests. You can delete what is left.
check-passed = Everything works. Open a game with `/game new`.
check-failed = Mend what is marked ❌, then run `/server check` again.
check-too-often = You have just run several checks. You can run the next { $when }.
check-history = Permission to start a thread from a post
