# After a restore from a backup, and what an erasure leaves.

restored = ⏪ **{ $name }** has been restored from a backup. Whatever was done here after that backup is lost.
restored-from = ⏪ **{ $name }** has been restored from a backup of { $when }. Whatever was done here after that is lost.
restored-lobby = The game has not started, and will get a new deal. If you joined or left after the backup, do so again.
restored-resumes = Play resumes in round { $round }, in { $name }'s turn.
restored-clocks = The clock starts afresh.
restored-paused = The game is paused, as it was then.
unrated-restored = The game is unrated, since it was restored from a backup and its cards or bids may have been seen.
restored-advice = Use `/turn` for new buttons. Your sealed bid, orders and settings are as they were in the backup: check them with `/hand`, `/orders` and `/settings`.
restored-queue = ⏪ I have been restored from a backup, in which you were waiting for a game. I have taken you out of that queue. If you still want to play, use `/queue join`.
restored-league = ⏪ **{ $name }** has been restored from a backup, and what happened in it after that is lost. `/league standings` shows where it stands. If you joined it or left it since, do so again.
dm-restored = No bid was placed yet: this game has been restored from a backup, so the round may not be the one that you last saw. Is the ${ $amount } for this one?

erased-player = Anonymous
erased-soon = ✅ Your data has been erased. A last copy is held by a message on its way or by a backup being made, and goes as soon as that is done. Messages that are already in Discord stay there.
erased-backups = Earlier backups keep a copy until they are replaced, normally within { $days ->
        [one] { $days } day
       *[other] { $days } days
    }. If one is restored, you are erased from it before play resumes.
erased-unlisted = ⚠️ I could not yet write the note that erases you from a restored backup. I will keep trying. Tell whoever hosts me.
