# Threads that cannot be made, and posts that cannot ring or be sent.

thread-why = { $why ->
        [limited] Discord is limiting new threads, and lets me try again { $when }.
        [unanswered] Discord is not answering.
        [full] This server has as many active threads as Discord allows.
        [forbidden] I lack permission to create public threads there, or to write in them.
        [post-gone] The post that the thread was to start from has been deleted.
       *[refused] Discord refused to make the thread.
    }
thread-waits = **{ $name }** is set up, but its thread has to wait. { $why } I will make it in { $channel } as soon as I can. Nobody's time runs until then.
thread-none = **{ $name }** is played in { $channel }, without a thread of its own. { $why } `/game move` asks for one again.
thread-still-waits = **{ $name }** is still waiting for its thread, so I have opened no other. It will appear in this channel as soon as Discord allows.
thread-try-again = Discord is not taking my posts just now, so nothing was done. Try again in a minute.
thread-post-refused = Discord refuses my posts in this channel, so nothing was done. Try another channel, or ask a moderator to run `/server check` here.
opening-waits = ⏳ This table is waiting for its thread. { $why }
opening-no-thread = ⚠️ This game has no thread of its own. { $why }
league-waits = ⚠️ The tables of **{ $name }** in { $channel } are waiting for their threads. { $why } I keep trying.

call-dm = 🔔 There is a post for you about **{ $name }** in { $thread }.
call-ping = 🔔 { $who }, the post above is for you. I could not send you a DM.
post-refused = 🔔 { $count ->
        [0] Discord
       *[other] { $who }, this game needs you. Discord
    } refused my post, perhaps because AutoMod blocks a name in it. `/turn` shows where the game stands, and `/log` what has happened.
server-hosts-language = in the host's language
