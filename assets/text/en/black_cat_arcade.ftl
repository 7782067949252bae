### All that a player reads or hears, in Fluent.

## Everywhere

# This language, named in itself.
language-name = English
arcade-title = Black Cat Arcade
percent = { $percent }%
ordinal = { NUMBER($number, type: "ordinal") ->
        [one] { $number }st
        [two] { $number }nd
        [few] { $number }rd
       *[other] { $number }th
    }
month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
month-short = { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
weekday = { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
weekday-short = { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
date-long = { weekday } { $day } { month } { $year }
date-short = { $day } { month-short } { $year }
day-and-month = { $day } { month }
month-and-year = { month } { $year }
dismiss = Dismiss notice
back = Back
points = { $points } { $points ->
        [one] point
       *[other] points
    }
on = On
off = Off
step-down = { $name } down
step-up = { $name } up
named-value = { $name } { $value }
tap = Tap
click = Click
chosen = Chosen. { $detail }

## Catch the Black Cat

# Said as each cat appears, so the shorter the better.
cat-place = { $hole ->
        [0] Top left
        [1] Top
        [2] Top right
        [3] Left
        [4] Centre
        [5] Right
        [6] Bottom left
        [7] Bottom
       *[8] Bottom right
    }
cat-slowest = You were slowest at the { $hole ->
        [0] top left
        [1] top
        [2] top right
        [3] left
        [4] centre
        [5] right
        [6] bottom left
        [7] bottom
       *[8] bottom right
    } hole.
cat-miss = Miss
cat-splat = Splat!
cat-hole-top-left = Top left hole
cat-hole-top = Top hole
cat-hole-top-right = Top right hole
cat-hole-left = Left hole
cat-hole-centre = Centre hole
cat-hole-right = Right hole
cat-hole-bottom-left = Bottom left hole
cat-hole-bottom = Bottom hole
cat-hole-bottom-right = Bottom right hole
cat-hint-point = each cat before it hides
cat-hint-keys = swipe the cat's hole
cat-hint-hold = Hold
cat-hint-stick = the stick
cat-hint-dpad = or d-pad
cat-hint-aim = toward the cat,
cat-hint-swipe = swipe
cat-help-catch = A cat pops out of a hole. Swipe it before it hides to score a point.
cat-help-aim = Swipe an empty hole and your paw is dazed for a moment. Aim first!
cat-help-ties = If scores are level, fewer empty swipes wins, then the quicker paw.
cat-title = Catch the Black Cat
cat-easy = Easy
cat-easy-blurb = 30 seconds, and a new cat every second.
cat-easy-help = You have 30 seconds. A new cat comes every second: 30 cats in all.
cat-hard = Hard
cat-hard-blurb = 20 seconds, and much quicker cats.
cat-hard-help = You have 20 seconds. A new cat comes every 0.7 seconds: 29 in all.
cat-midnight = Midnight
cat-midnight-blurb = No clock, three lives, and the cats keep speeding up.
cat-midnight-help = Swipe every cat. They get quicker, and later two come at once.
cat-help-lives = You have three lives. Each cat that gets away costs one.
cat-help-decoy = Leave the pumpkins alone! Swiping one costs a life.
cat-help-golden = A cat is worth 1 point. A rare golden cat is worth 5.
cat-help-multiplier = Every 10 catches in a row raise your multiplier. Any slip resets it.
cat-plain = Cat
cat-golden = Golden cat
cat-decoy = Pumpkin
cat-escaped = Escaped
lives = Lives
cat-multiplier = Multiplier
cat-result-none = No cats this time
cat-result-flawless = Purr-fect!
cat-result-long-night = What a night!
cat-result-night = The night is over
cat-result-most = Well caught!
cat-result-few = Slippery cats!
cat-millis = { $millis } ms
cat-caught = Caught
cat-accuracy = Accuracy
cat-median-reaction = Median reaction
cat-best-reaction = Best reaction
cat-paw-first = Your paw takes about { $millis } ms. Can you beat that?
cat-paw-usual = Your paw was as quick as usual.
cat-paw-quicker = Your paw was { $millis } ms quicker than usual.
cat-paw-slower = Your paw was { $millis } ms slower than usual.
cat-call-golden = Gold { $place }
cat-call-decoy = Pumpkin { $place }
cat-life-lost = Life lost
cat-time-up = Time!
cat-coach-point = the cat!
coach-press = Press
cat-coach-and = and press
cat-practice = Practice cat: { $place }

## Higher or Lower

card-name = { $rank ->
        [1] ace
        [11] jack
        [12] queen
        [13] king
       *[other] { $rank }
    } of { $suit ->
        [0] clubs
        [1] diamonds
        [2] hearts
       *[3] spades
    }
cards-reshuffled = Reshuffled
cards-higher = Higher
cards-lower = Lower
cards-bank = Bank
cards-skip = Skip to the end
cards-hint-point = to call the next card higher or lower
cards-hint-point-bank = to call the next card, or to bank the pot
cards-hint-next = The next card:
cards-hint-higher = higher
cards-hint-lower = lower
cards-hint-bank = bank
cards-help-call = Will the next card be higher or lower? Aces are low and kings are high.
cards-help-streak = A right call scores a point. A wrong call puts you back to 0.
cards-help-finish = Press Finish when you like. Your longest streak is the score you keep.
cards-help-stakes = Call the next card higher or lower. Aces are low, and a tie wins.
cards-help-pot = Right calls in a row add 1, then 2, then 3 to the pot. Bank it to keep it.
cards-help-patterns = A pair adds 3. Three of a suit add 5. A run, like 4-6-5, adds 10.
cards-help-turns = A wrong call costs the pot and one of 3 lives. That or a bank ends your turn.
cards-help-witch = Bank more than she does from one deck. You score your lead. Stop gives up.
cards-rivals = Versus
cards-title = Higher or Lower
cards-classic = Classic
cards-classic-blurb = A full deck. How long a streak can you call?
cards-classic-help = A tie wins. When the 52 cards run out, they are shuffled again.
cards-easy = Easy
cards-easy-blurb = Only ace to ten, with the odds on show.
cards-easy-help = Will the next card be higher or lower? They go from ace, low, to ten.
cards-help-odds = A tie wins. Any card can come next, and you see each call's chance.
cards-hard = Hard
cards-hard-blurb = Ties lose, and the clock tightens as your streak grows.
cards-hard-help = A right call scores a point. A wrong call or a tie puts you back to 0.
cards-help-clock = You get 5 seconds a call, and half a second less for every 3 points.
cards-help-slow = Too slow counts as a wrong call. Twice running ends the round.
cards-stakes = Stakes
cards-stakes-blurb = Three lives, one deck. Grow the pot, and bank it in time.
cards-help-lives = A wrong call costs the pot and one of your 3 lives.
cards-help-one-pass = You go through the deck once. At its end, the pot is banked for you.
cards-versus-novice = Vs Novice
cards-versus-novice-blurb = Stakes against a young witch who is still learning.
cards-versus-witch = Vs Witch
cards-versus-witch-blurb = Stakes against the Witch, who plays a steady game.
cards-versus-crone = Vs Crone
cards-versus-crone-blurb = Stakes against an old witch who counts every card.
cards-versus-friend = Vs Friend
cards-versus-friend-blurb = Stakes for two people, taking turns. Not ranked.
cards-help-friend = You share one deck. Whoever banks more wins.
cards-face-up = Card: { $card }
cards-pair = Pair
cards-flush = Flush
cards-run = Run
cards-you = You
cards-novice = Novice
cards-crone = Crone
cards-witch = Witch
cards-your-turn = Your turn.
cards-their-turn = { $name }'s turn.
cards-right = { $call } was right! +{ $points }
cards-right-plain = { $call } was right!
cards-wrong = { $call } was wrong.
cards-wrong-pot = { $call } was wrong. Pot of { $lost } lost.
cards-wrong-streak = { $call } was wrong. Streak of { $lost } lost.
cards-too-slow = Too slow!
cards-banked = Banked { $points }.
cards-seat-news = { $name }: { $news }
cards-pot = Pot
part-of-whole = { $part } of { $whole }
cards-right-calls = Right calls
cards-biggest-bank = Biggest bank
cards-patterns = Patterns
cards-result-haul = What a haul!
cards-result-no-lives = Out of lives
cards-result-banked = Safely banked
cards-result-streak = What a streak!
cards-result-some = Nicely called
cards-result-none = No points this time
cards-result-draw = A draw!
cards-result-beat = You beat the { $witch }!
cards-result-beaten = The { $witch } wins
cards-result-forfeit = You gave up the match
cards-result-winner = { $name } wins!
cards-result-given-up = Match given up
cards-your-skill = You took the likelier call { $count } { $count ->
        [one] time
       *[other] times
    } in { $calls }.
cards-their-skill = { $name } took the likelier call { $count } { $count ->
        [one] time
       *[other] times
    } in { $calls }.
cards-unlucky = Unlucky! The { $card } beat your { $percent }% chance.
cards-next = Next
# On the deck, so eight letters at most.
cards-left = { $count } left
cards-face-down = The next card is face down
cards-deck = Cards: { $count } left
cards-trail = Before that: { $cards }
cards-question = Higher or lower?
cards-rival-lives = { $name } lives { $count }
cards-pattern-bonus = { $pattern } +{ $bonus }
cards-pattern-made = { $pattern }, made
cards-ties-win = Ties win
cards-ties-lose = Ties lose
cards-order-kings = Aces are low, and kings high
cards-order-tens = Aces are low, and tens high
cards-order-from = Cards go from { $rank } up to king
cards-foreseen = Next: { $card }
cards-ranks-left = { $order }. Left of each rank, from aces up: { $counts }
cards-coach-higher = A low card! The next is likely higher.
cards-coach-lower = A high card! The next is likely lower.

## Goals and rewards

reward-hat-bow = Bow
goal-hat-bow = Catch your first cat
reward-paw-ginger = Ginger paw
goal-paw-ginger = Catch 200 cats in all
reward-hat-pumpkin = Pumpkin hat
goal-hat-pumpkin = Catch 5 golden cats, as in Midnight
reward-paw-bone = Skeleton paw
goal-paw-bone = Catch every cat on Hard, with no empty swipe
reward-hat-crown = Crown
goal-hat-crown = Last 150 seconds in Midnight
reward-back-web = Cobweb cards
goal-back-web = Make a right call
reward-back-moon = Moon cards
goal-back-moon = Make 8 right calls in a row
reward-back-bats = Bat cards
goal-back-bats = Bank 50 in one round of Stakes
reward-hat-witch = Witch's hat
goal-hat-witch = Win a match against any witch
reward-scene-menu-blood = Blood moon
goal-scene-menu-blood = Beat the Crone 10 times
reward-flame-blue = Blue flame
goal-flame-blue = Make a guess
reward-flame-green = Green flame
goal-flame-green = Find all five secrets in one run
reward-hat-top = Top hat
goal-hat-top = Find 10 secrets on Hard
reward-paw-ghost = Ghost paw
goal-paw-ghost = See through 5 of the ghost's lies
reward-scene-menu-aurora = Aurora
goal-scene-menu-aurora = Find all five secrets in one run of Liar
reward-hat-keeper = Keeper's cap
goal-hat-keeper = Beat a boss
reward-hat-lamp = Lamp hat
goal-hat-lamp = Light the lamp
reward-hat-moon = Moon hat
goal-hat-moon = Win under the fifth moon

## The desktop

failure-box = The game has to close: { $cause }
failure-no-display = there is no display to open a window on. Start the game from a desktop session (X11 or Wayland), or play in this terminal with `black-cat-arcade text`.
failure-no-library = a system library is missing. On Debian or Ubuntu: `sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1`.
failure-no-driver = no graphics driver was found. Install or update your Vulkan, OpenGL, Metal or DirectX 12 driver (on Debian or Ubuntu: `sudo apt install libegl1 libgl1-mesa-dri`), or play in a terminal with `black-cat-arcade text`.
failure-display = the display or its driver stopped working. { $saved }
failure-saved = Your round is saved: start the game again to continue it.
failure-unsaved = Your latest rounds may not have been saved.
failure-cause = The cause: { $cause }
failure-report = A report is in { $path }
failure-crash = something went wrong, sorry. { $saved } { $report }
copied = Copied to the clipboard.
not-copied = It could not be copied: { $cause }.
nothing-to-paste = There is no text on the clipboard.
opened = Opened outside the game.
not-opened = No program here opens { $target }
nothing-chosen = No file was chosen.
or-drop-file = { $status } You can also drop one on this window.
screensaver-reason = A game is being played
list = { $first }, { $next }
sentences = { $first }. { $next }

## What Number?

number-lit = Lit
number-dim = Dim
number-out = Out
number-field = Your guess
number-guess = Guess
number-next = Next number
number-hint-dpad = D-pad
number-hint-point-candle = a candle to guess the ghost's number
number-hint-point-digits = the digits of your number, then Guess
number-hint-type = Type a number, then
number-hint-to-guess = to guess
number-hint-pick-candle = pick a candle,
number-hint-guess = guess
number-hint-pick-digits = pick the digits, then Guess
number-help-hint = After each wrong guess, the ghost tells you which way to go.
number-help-run = Find up to five numbers in a row. If scores are level, fewer guesses wins.
number-title = What Number?
number-classic = Classic
number-classic-blurb = Find a number from 1 to 20 in five guesses.
number-little = 1 to 10
number-little-blurb = Find a number from 1 to 10, with dots to count.
number-help-range = The ghost hides a number from 1 to { $top }. You have { $guesses } guesses to find it.
number-help-candles = Each number is a candle. It goes out when it cannot be the secret.
number-hard = Hard
number-hard-blurb = Find a number from 1 to 100 in seven guesses.
number-help-bar = The bar shrinks to show where the secret can still be. Try its middle!
number-liar = Liar
number-liar-blurb = 1 to 20 in seven guesses, but the ghost may lie once.
number-help-lie = Once per number, it may lie! But it always admits a right guess.
number-help-dim = A candle dims at one answer against it, and goes out at two.
number-riddle = I have a number from { $low } to { $high }.
number-riddle-liar = I have a number from { $low } to { $high }. I may lie once!
number-progress = Number { $place } of { $all }
number-too-low = { $guess } is too low.
number-too-high = { $guess } is too high.
number-right = { $guess } is right!
number-wrong = { $guess } is not it.
number-warmer = { $guess } is warmer.
number-colder = { $guess } is colder.
number-riddle-odd = { $riddle } It is odd.
number-riddle-even = { $riddle } It is even.
number-secret-out = This secret is out already.
number-secret-hidden = Find this number first.
number-empty = Nothing was typed.
number-not-a-number = That is not a number.
number-not-whole = Whole numbers only.
number-out-of-range = That is out of range.
number-tried = You already tried { $guess }.
number-refused = { $cause } Pick a number from 1 to { $top }.
number-attempts = Attempts left
number-result-secret = Still a secret
number-result-all = Well done! All five!
number-result-found = Well done! It was { $secret }
number-result-missed = The number was { $secret }
number-found = Secrets found
number-guesses = Guesses in all
number-lie = The lie was answer { $place }, when you guessed { $guess }.
number-no-lie = The ghost told no lie this time.
number-lucky = Guessing { $guess } gave up a sure win, but you were lucky!
number-gamble = Guessing { $guess } gave up a sure win. { $safe } was safe.
number-skill = Every guess kept your win certain. That is skill!
number-so-far = So far: { $answers }
number-range = From { $low } to { $high }
number-no-attempts = No attempts left. It was { $secret }.
# The terminal is always in English: copy these three as they are.
terminal-again = Play again? (y/n)
terminal-thanks = Thanks for playing!
terminal-prompt = Attempts left { $attempts }. Your guess:
number-coach-type = Try the middle: type { $number }, then
number-coach-keypad = Try the middle: { $number }, then Guess
number-coach-candle = the middle candle, { $number }
number-coach-pad = Move to the middle candle, { $number }, and press

## Keys and buttons

action-up = Up
action-down = Down
action-left = Left
action-right = Right
action-next = Next control
action-confirm = Confirm
action-back = Go back
action-pause = Pause
binding-no-action = { $id } is not an action; there are { $known }
binding-no-key = { $name } is not a key, such as H, KeyQ, ArrowUp or Space
binding-no-button = { $name } is not a pad button, such as South, DPadUp or Start
key-escape = Esc
key-enter = Enter
key-numpad = Num { $key }
key-space = Space
key-tab = Tab
key-backspace = Backspace
key-up = Up
key-down = Down
key-left = Left
key-right = Right
pad-a = A
pad-b = B
pad-x = X
pad-y = Y
pad-cross = Cross
pad-circle = Circle
pad-square = Square
pad-triangle = Triangle
pad-south = South
pad-east = East
pad-west = West
pad-north = North
pad-l1 = L1
pad-r1 = R1
pad-l2 = L2
pad-r2 = R2
pad-l = L
pad-r = R
pad-zl = ZL
pad-zr = ZR
pad-lb = LB
pad-rb = RB
pad-lt = LT
pad-rt = RT
pad-up = D-pad Up
pad-down = D-pad Down
pad-left = D-pad Left
pad-right = D-pad Right
pad-start = Start
pad-select = Select
controls-by-key = { $action }, keyboard
controls-by-pad = { $action }, gamepad
controls-either = { $one } or { $other }
controls-unset = Not set
controls-everywhere = Everywhere
controls-reset-title = Reset all?
controls-reset-question = Every key and button goes back to how it was at first.
controls-reset = Reset all
controls = Controls
rebind-key = Press a key for { $action }.
rebind-button = Press a pad button for { $action }.
rebind-unchanged = { $action } is as it was.
rebind-needed = { $other } has only that, and needs it. { $action } is as it was.
rebind-set = { $action } is set.
rebind-displaced = { $action } is set. That was in use for { $others }, which now has another.
controls-were-reset = Every control is back to its default.
action-repeat = Say it again
action-leave = Leave a room now

## Saved data

records-unreadable = The records cannot be read: { $cause }.
saving-works = Saving works again.
fault-gone = the file is gone
fault-damaged = the file is damaged
fault-in-use = the file is damaged, and another copy of the game still has it open
fault-newer = the file is from a newer version of the game
fault-full = the disk is full
fault-read-only = the folder or the file is read-only
fault-busy = another program is using the file
store-trouble = Saving to { $path } fails: { $cause }.
fault-cannot-open = the file cannot be opened, perhaps for lack of permission
fault-disk-error = the disk reports an error, and may be full
fault-in-the-way = a file is in the folder's way
store-bad-rows = Some records in { $path } make no sense, and are left out.
name-empty = A name needs at least one character.
name-control = A name cannot hold tabs, line breaks or other control characters.
name-long = A name can have up to { $most } characters, and this one has { $length }.
name-accents = This name has too many accents or joined symbols.
player-number = Player { $number }
name-taken = There is already a player called { $name }.
players-unreadable = The players cannot be read: { $cause }.
store-damaged = { $path } was damaged, and has been set aside as { $kept }.
store-missing = { $path } was missing.
store-restored = The last backup, from { $time }, has been restored.
store-afresh = There was no backup to restore, so the records start afresh.
store-newer = { $path } is from a newer version of the game, and has been left untouched. You can play, but this version cannot save.
store-backup-failed = { $path } could not be backed up: { $cause }.
fault-crashed = it crashed
store-replaced = { $path } was replaced from outside the game. The new one is in use.

## The Witching Hour

calendar-unfinished = Not finished
previous-month = Previous month
next-month = Next month
calendar-played = Nights played this month: { $nights }
calendar = Calendar
night-next = Next round
night-see = See the night
night-next-player = Next player
night-next-player-about = Who plays tonight's rounds next?
night-shared = { arcade-title }, { night-title }, { $date }: { $total }
night-shared-slowed = { night-shared } at { $speed }% speed
night-unplayed = not played
night-leg = { $round }: { $points }
night-total = Your night { $points }
night-about = Three short rounds, the same for everyone tonight. You have one scored try.
night-play = Play
night-copy = Copy result
night-last = Last night
night-title = The Witching Hour
night-slowed-board = Leaderboard at { $speed }% speed
night-watch = Watch { $name } in { $game }
night-row = { $rank }. { $name }, { $points }

## Other screens

# This stands beside Stop, Reset and Quit, so it must not sound like one of them.
cancel = Cancel
credits-link = { $licence }. Opens { $address }
credits-own = { arcade-title } { $version }. Its code, art and music are its own, under the { $licence } licence. Each line below opens in your browser.
credits-translations = The translations are model-made, and not yet checked by native speakers.
credits-home = Home page
credits-source = Source code
credits-fonts = Fonts
credits-libraries = Libraries
credits = Credits
feedback-about = What you write is saved in a file, with the game's version, your system and your last round. Nothing is sent.
feedback-bug = Report a bug
feedback-bug-title = Bug report
feedback-idea = Share an idea
feedback-idea-title = Idea
feedback-folder = Open folder
feedback-online = Report it online
saved-as = Saved as { $path }
feedback = Feedback
feedback-empty = Write something first.
not-saved-in = It could not be saved in { $folder }: { $cause }.
feedback-saved = Saved. Thank you!
# The on-screen keyboard. Each line is a page: its label, a space, and up to 50 keys. The first page opens first.
keyboard-pages =
    abc 1234567890abcdefghijklmnopqrstuvwxyz-'.,
    àéñ àáâãäåæçèéêëìíîïñòóôõöøœùúûüýßčćłńřšşžğı
    абв абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґўјљ
    ?!+ ?!+=:;()/&@#%*_"<>[]
keyboard-capitals = Caps
keyboard-other = Other letters
erase = Erase
keyboard-paste = Paste
previous-game = Previous game
next-game = Next game
previous-mode = Previous mode
next-mode = Next mode
leaderboard-fresh-only = Rounds from a code or the Witching Hour are not listed, since their deal can be known.
leaderboard-unreadable = The leaderboard cannot be read: { $cause }.
leaderboard-empty = No ranked rounds yet. Go and wake the cat!
leaderboard-speed = Speed { $speed }%
# Which version of a mode's rules the scores are from.
leaderboard-rules = Rules { $version }
earlier-rules = This one is played by an earlier version of the rules.
leaderboard-everyone = Everyone
leaderboard-own = Just me
leaderboard = Leaderboard
leaderboard-row = { $rank }. { $name }, { $score }, { $date }
leaderboard-watch = Watch this round
leaderboard-rounds = Rounds
leaderboard-average = Recent average
leaderboard-recent = Recent scores, oldest first: { $scores }
menu-play = Play!
menu-best = Best { $score }
continue = Continue
menu-continue = Continue { $round }
menu-to-play = to play
menu-pick = a cabinet to play
menu-playing-as = Playing as { $name }
quit = Quit
code-title = Challenge code
more-code = Enter a code
more-code-about = Play a friend's round, and beat their score.
replays-title = Replays
more-replays-about = Watch a round that was saved.
more-feedback-about = Write down a bug or an idea.
more-credits-about = Fonts, libraries and licences.
more-porch-about = Leave the arcade out for visitors.
porch = Porch mode
porch-visitors = Visitors pick a face, play a short turn and get a place on tonight's board.
porch-apart = They cannot see or change your players, records or settings.
porch-way-out = To get out, hold the padlock for three seconds and answer a sum.
porch-pick-face = Pick a face
porch-turn-ends = Seconds left in this turn: { $seconds }
porch-place = { $rank } of { $players } tonight
porch-next = Next player
porch-board = Tonight's board
porch-board-empty = Nobody has played yet. Be the first!
porch-row = { $rank }. { $name }, { $score }
porch-press = Press to play
porch-owner = For grown-ups
porch-hold = Hold for three seconds.
porch-wait = Stay here for three seconds.
porch-sum = What is { $first } times { $second }, plus { $hundreds }?
porch-six-to-nine = six, seven, eight, nine
porch-two-to-five-hundred = two hundred, three hundred, four hundred, five hundred
porch-answer = Answer
porch-erase = Erase
porch-wrong = That is not the answer.
porch-show-sound = Sound while nobody plays
porch-clear = Clear the board
porch-clear-question = Every visitor's name and score will be deleted.
porch-clear-yes = Clear
porch-cleared = The board is empty.
porch-leave = Leave porch mode
face-cat-visitors = Clever Cat, Cosy Cat, Curious Cat, Cheeky Cat, Cool Cat, Crafty Cat
face-pumpkin-visitors = Plucky Pumpkin, Proud Pumpkin, Playful Pumpkin, Perky Pumpkin, Plump Pumpkin, Peppy Pumpkin
face-ghost-visitors = Giggly Ghost, Gentle Ghost, Gallant Ghost, Groovy Ghost, Grand Ghost, Glowing Ghost
face-witch-visitors = Wise Witch, Witty Witch, Wild Witch, Wily Witch, Whizzy Witch, Wacky Witch
face-vampire-visitors = Valiant Vampire, Velvet Vampire, Vivid Vampire, Vibrant Vampire, Daring Vampire, Dapper Vampire
face-mummy-visitors = Merry Mummy, Mighty Mummy, Magic Mummy, Misty Mummy, Mellow Mummy, Modest Mummy
face-skull-visitors = Smiley Skull, Speedy Skull, Spooky Skull, Snappy Skull, Smart Skull, Sunny Skull
face-bat-visitors = Brave Bat, Bold Bat, Bouncy Bat, Bright Bat, Busy Bat, Breezy Bat
face-owl-visitors = Wise Owl, Hooty Owl, Swift Owl, Fluffy Owl, Starry Owl, Snowy Owl
face-wolf-visitors = Wild Wolf, Woolly Wolf, Wise Wolf, Wily Wolf, Windy Wolf, Witty Wolf
face-frog-visitors = Fearless Frog, Funny Frog, Fancy Frog, Friendly Frog, Frisky Frog, Fizzy Frog
face-monster-visitors = Mighty Monster, Merry Monster, Mossy Monster, Magic Monster, Muddy Monster, Marvellous Monster
more = More
quit-title = Quit?
quit-question = Saving fails, so quitting now loses { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }. The game keeps trying to save while it is open.
quit-anyway = Quit anyway
replays-entry = { $player }, { $mode }, { $score }
replays-unreadable = The saved replays cannot be read: { $cause }.
replays-none = No replays are saved yet. Save one from a result, under Details and Share.
replays-choose = Choose a file
rules-pointer = Mouse or touch
rules-keyboard = Keyboard
rules-gamepad = Gamepad
rules-pause = pause
rules-controls = { $device }: { $controls }
rules = Rules
share-about = With this code a friend plays the very same round, and tries to beat your { $score }.
share-code = Code { $code }
share-where = They enter it under More, on the menu.
share-copy = Copy code
share-save = Save replay
share = Share
share-refused = This round cannot be saved as a replay: { $cause }.
done = Done
entry-full = There is room for { $most } characters at most.
wardrobe-own-cat = Your cat
wardrobe = Wardrobe
wardrobe-wear = Use
wardrobe-worn = In use
wardrobe-detail = { $task }. { $state }
wardrobe-put-on = { $reward } on.
wardrobe-taken-off = { $reward } off.
wardrobe-locked = To unlock it: { $task }.
watch-again = Watch again
watch-by = { $player }: { $score }
watch-double = Double speed
watch-skip = Skip ahead
watch-save = Save
watch-gone = it is no longer stored

## Playing a round

watch = Watch
details-modes = Modes
details = Details
details-board = the leaderboard
details-slowed-board = the leaderboard at { $speed }% speed
details-alone = { $own } of your own rounds. Yours is the only name on { $board }.
details-placed = { $rank } of { $players } on { $board }, and { $own } of your own rounds.
details-challenge = Kept, but not ranked: it came from a code.
details-night = Kept, but not ranked: the night has its own leaderboard.
details-seeded = Kept, but not ranked: its seed was chosen.
details-unranked = Kept, but not ranked.
score = Score
best = Best
to-beat = To beat
time = Time
hud-replay = Replay
practice = Practice
hud-slowed = { $speed }% speed
hud-mode = Mode
hud-seeded = Seeded
hud-challenge = Challenge
tonight = Tonight
lobby-challenge = A challenge: can you beat { $score }?
lobby-night = { night-title }: your one scored try
lobby-practice = { night-title }: practice
start = Start
pause = Pause
hint-saving-fails = Saving fails: { $cause }.
hint-notice = There is a notice. Pause to read it.
menu = Menu
reset-title = Reset?
reset-question = That throws away your new best of { $score }. Stop would keep it.
reset = Reset
pause-menu-night = Your try waits for you.
pause-menu-host = It will wait for you.
stop-title = Stop?
stop-question = That ends it here, for good. Leave by Menu, and it waits for you.
replace-title = End the one that is waiting?
replace-question = { $round } is waiting for you, with a score of { $score }. Starting a new one ends it for good.
replace-no = Keep it
replace-yes = End it and start
pause-menu-about = Ends the round, and it counts.
resume = Resume
pause-resume-about = Back to the game.
stop = Stop
pause-stop-about = Finish now, and see your result.
pause-reset-about = Start afresh, recording nothing.
pause-rules-about = How to play.
pause-settings-about = Sound, picture and controls.
paused = Paused
result-unlocked = Unlocked: { $reward }
result-lead = Lead { $points }
play-again = Play again
result-challenge-won = You beat the challenge of { $score }!
result-challenge-tied = You matched the challenge of { $score }.
result-challenge-lost = The score to beat was { $score }.
result-night = +{ $points }, { $total } so far
result-practice = { points } in practice.
result-new-best = New best!
result-best = Your best is { $score }.
result-win-for-medal = Win the match for a medal!
result-next-medal = { $more } more for the next medal!
result-wear = Use it
players-remove-title = Remove?
players-remove-question = { $name } and all their rounds and goals will be gone for good.
players-remove = Remove
players-add = Add
players-new = New player
players-rename = Rename
players-new-name = New name
players = Players
players-about = Who is playing? Everyone keeps their own records.
little-question = Is { $name } a little one?
little-no = Can read
little-yes = Little one
little-about = A little one has a gentle speed, the Helping paw and simpler games.
grown-ups-sum = For grown-ups: { $first } times { $second }?
grown-ups-wrong = That was not the answer. Ask a grown-up!
players-evenings = Party evenings: { $played } played, { $won } won.
players-playing = Playing as { $name }.
finish = Finish
game-and-mode = { $game } · { $mode }
medal-bronze = Bronze medal
medal-silver = Silver medal
medal-gold = Gold medal
round-taken = That round is being played in another window, or has ended there.
round-unplayable = That round cannot be played on in this version. Its score so far is kept.
night-tried-elsewhere = This is practice: tonight's one try was begun in another window.
points-won = +{ $points }
replay-refused = That replay cannot be shown: { $cause }.
lobby-repeat = repeats the state of play

## Settings

setting-language = Language
language-system = The same as this computer
setting-sound = Sound
setting-music = Music
setting-effects = Effects
setting-mute = Mute
setting-picture = Picture
setting-full-screen = Full screen
setting-text-size = Text size
setting-plain-font = Plain font
setting-high-contrast = High contrast
setting-reduced-motion = Reduced motion
setting-pad = Pad
setting-play = Play
setting-own = These are just for { $name }.
setting-scan-pace = Scanning time
seconds-and-tenths = { $seconds }.{ $tenths } s
setting-game-speed = Game speed
setting-step-aim = Aim step by step
setting-one-switch = One-switch scanning
setting-swap = Swap the pad's South and East
setting-rumble = Rumble
settings = Settings

## Codes and replay files

code-too-long = That is far too long for a code, which has { $length } letters and digits.
code-stranger = A code has only letters and digits, and this one has { $character }.
code-length = A code has { $length } letters and digits, and this one has { $found }.
code-mistyped = That code is mistyped: its checksum does not match. Check each letter.
code-other-version = That code is from another version of the game, with other modes or rules.
no-such-file = the file was not found
replay-other-file = it is not a Black Cat Arcade replay
replay-damaged = it is damaged, or not a replay ({ $cause })
replay-newer = it is from a newer version of the game
replay-too-large = it is larger than the limit of 1 MiB
replay-too-long = it has more than the limit of { $most } moves
replay-out-of-order = it is damaged: move { $step } is out of order in time
replay-against-rules = it is damaged: move { $step } is against the rules
replay-wrong-score = it claims a score of { $claimed }, but its moves give { $actual }
replay-no-mode = this version has no mode { $mode }
replay-no-version = there has been no such version
replay-speed = a speed of { $speed } is not from 50 to 100
replay-endless = its round never ends

## The settings file

settings-heading = Settings for Black Cat Arcade. Your comments are kept.
settings-mistake = { $path }, { $problem }. Settings are not saved until this is put right.
settings-remark = { $path }, { $problem }.
file-unreadable = { $path } cannot be read: { $cause }.
settings-unsaved = Settings cannot be saved to { $path }: { $cause }.
fault-not-a-file = it is not a file
settings-too-large = it is larger than { $kilobytes } KB
settings-range = a whole number from { $least } to { $most }
settings-range-in-steps = a whole number from { $least } to { $most } in steps of { $step }
settings-line = line { $line }: { $cause }
settings-syntax = cannot read `{ $written }`: { $cause }
settings-twice = { $name } is given twice
settings-wrong-value = { $name } must be { $allowed }, not { $found }
settings-not-a-table = { $name } must be a table, headed [{ $name }]
settings-unknown = there is no setting called { $name }, so it is ignored
settings-misplaced = { $name } belongs above the first [table] heading
settings-not-names = { $name } must be a list of names in quotes, not { $found }
settings-true-or-false = true or false

## Moving house

moving = Moving house
more-moving-about = Take everyone's rounds to another computer.
more-packs-about = Add more looks to the wardrobe.
moving-about = Export saves every player, round, ticket and look in one file. Import that on the other computer, and both lots are kept.
moving-files = Black Cat Arcade data
export = Export
export-done = Saved everything to { $path }
export-exists = { $path } is already there. Choose another name.
export-failed = { $path } cannot be written: { $cause }.
import = Import
import-title = Import?
import-checking = Looking through the file…
import-nothing = There is nothing new in that file.
import-adds = This adds { $players ->
        [one] 1 player
       *[other] { $players } players
    }, { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    } and { $choices ->
        [one] 1 choice
       *[other] { $choices } choices
    }, such as names and looks.
import-apart = { $name } in that file is not { $name } here, and will be called { $given }.
import-same-person = { $name } in that file is { $name } here
# The next three are only in the terminal: copy them as they are.
import-joins = { $name } in that file is taken for { $name } here, so the two become one. To stop that, add --keep-apart and the name.
import-ask-join = Is { $name } in that file the same person as { $name } here? (y/n)
import-ask = Go on? (y/n)
import-progress = Importing: { $percent }%
import-done = Imported.
import-cancelled = Nothing has been changed.
import-wrong-file = { $path } is damaged, or is not Black Cat Arcade data. { import-cancelled }
import-unreadable = { $path } cannot be imported: { $cause }. { import-cancelled }
import-unsaved = { $path } cannot be imported, since saving fails here: { $cause }. { import-cancelled }

## Faces and turns

face = Your face
face-offer = Add my name and face
face-cat = Cat
face-pumpkin = Pumpkin
face-ghost = Ghost
face-witch = Witch
face-vampire = Vampire
face-mummy = Mummy
face-skull = Skull
face-bat = Bat
face-owl = Owl
face-wolf = Wolf
face-frog = Frog
face-monster = Monster
colour-orange = Orange
colour-yellow = Yellow
colour-green = Green
colour-teal = Teal
colour-blue = Blue
colour-purple = Purple
colour-pink = Pink
colour-red = Red
your-turn = Your turn
your-turn-about = Who plays the same round next?
your-turn-lobby = { $name }, can you beat the { $score } that { $rival } got?
your-turn-winner = { $name } wins!
your-turn-draw = A draw!
pick-new = Somebody new
guest-title = Second seat
guest-about = Who plays against you? Use one pad or keyboard each, or share one.
guest-button = Versus { $name }
not-your-turn = It is not your turn.
household = Household
household-medals = Medals and evenings won
household-player = { $name }: { $gold } gold, { $silver } silver, { $bronze } bronze
household-record = { $mode }: { $name }, { $score }
household-nobody = Nobody yet
result-record-taken = You took the record from { $name }!

## Tickets and prizes

tickets = { $count ->
        [one] 1 ticket
       *[other] { $count } tickets
    }
result-tickets = You won { tickets }.
counter-in-hand = You have { tickets }.
counter-ask-title = Take it?
counter-ask = { $reward }, for { tickets }.
counter-buy = Take it
counter-unsaved = Nothing can be bought while saving fails: { $cause }.
counter-short = { $reward } needs { $count } more. Every round wins tickets!
reward-hat-party = Party hat
reward-flame-heart = Heart flame
reward-back-sweets = Sweetie cards
reward-paw-candy = Candy paw
reward-hat-sailor = Sailor's cap
reward-hat-toadstool = Toadstool
reward-paw-mummy = Mummy paw
reward-hat-ice-cream = Dropped ice cream
reward-back-big-top = Circus cards
reward-flame-ghost = Ghost flame
reward-hat-jester = Jester's hat
reward-paw-patchwork = Monster paw
reward-hat-cauldron = Cauldron hat
reward-back-lighthouse = Lighthouse cards
reward-hat-pirate = Pirate hat
reward-flame-sparkler = Sparkler
reward-paw-crab = Crab claw
reward-hat-seagull = Seagull's nest
reward-back-wheel = Big wheel cards
reward-hat-octopus = Octopus
reward-flame-rainbow = Rainbow flame
reward-back-ship = Ghost ship cards
reward-paw-dragon = Dragon paw
reward-hat-carousel = Merry-go-round
night-grade = { $stars ->
        [1] Kitten
        [2] Prowler
        [3] Night cat
       *[other] Witch's cat
    }
night-grade-spoken = { night-grade }, { $stars } of { $most } stars
night-prize = Prize: { tickets }
night-streak = { $nights ->
        [one] 1 night in a row
       *[other] { $nights } nights in a row
    }
night-countdown = The next night is in { $hours } h { $minutes } min.
night-missed = You missed this night, but you can play it for practice.
calendar-missed = Missed. Play it for practice.

## Prize packs

packs = Prize packs
packs-about = A pack adds more looks to the wardrobe. Add its zip here.
pack-add = Add a pack
pack-entry = { $name }: { $looks ->
        [one] 1 look
       *[other] { $looks } looks
    }
pack-remove-question = Nobody can wear the looks in { $name } until it is added again. No record is lost.
pack-installed = Added { pack-entry }.
pack-removed = The pack has been removed.
pack-unknown = No pack with the id { $id } is installed.
pack-unwritable = { $path } cannot be changed: { $cause }.
pack-stray = { $path } is not installed. Move it out of that folder, and add it as a pack.
pack-unusable-notice = { $refusal } It can be removed under { more } > { packs }.
pack-unusable = { $id }: cannot be used
pack-unusable-question = The pack { $id } cannot be used. Removing it loses no record.
# The cause is one of the messages below. Each says what is wrong and what to do, and has no last full stop.
pack-refused = { $path } is not a usable pack: { $cause }.
pack-unreadable = it cannot be read ({ $cause }). Check that you are allowed to open it
pack-folder = it is a folder. Zip it, and add the zip
pack-not-zip = it is not a zip file, or it is damaged. Download it again, or pack its folder as a .zip
pack-too-large = it is over the limit of { $megabytes } MiB unpacked, or { $files } files. Take out the files that it does not use
pack-password = it has a password. Zip it again without one
pack-compression = it is compressed in an unusual way. Zip it again with the ordinary method, Deflate
pack-damaged = { $file } in it is damaged. Download it or zip it again
pack-outside = the path { $file } leaves its folder. Keep every file in the folder that has pack.toml
pack-no-manifest = it must have one pack.toml, and has none. Put that beside the pictures, and zip them again
pack-many-manifests = it has more than one pack.toml. Zip each pack by itself
pack-misnamed = it has { $file } in place of pack.toml. Rename that file to pack.toml, with nothing after it
pack-nested = it holds another zip, { $file }. Take that one out, and add it instead
pack-encoding = pack.toml is not in UTF-8. Open it in a text editor, and save it as UTF-8
pack-manifest = pack.toml, line { $line }: { $cause }
pack-syntax = `{ $written }` cannot be read. Write text in straight quotes, as in name = "Hat", and numbers as in price = 80
pack-backslash = write / in place of the backslash, as in "img/hat.png"
pack-odd-space = it has a special space, as text that is copied from a web page can. Type the spaces of that line again
pack-repeated = `{ $written }` sets something a second time. Delete that line, or start a new look above it with [[looks]]
pack-unknown-field = there is no field “{ $field }”. Delete it, or use one of { $fields }
pack-no-field = { $field } is missing from the part that starts here. Add a line for it
pack-not-text = put the value of { $field } in straight quotes
pack-newer = it is for a newer version of the game. Update the game
pack-format = its format must be 1. Start pack.toml with the line format = 1
pack-looks = it must have from 1 to { $most } looks. Start each one with the line [[looks]]
pack-id = the id “{ $id }” must be 1 to { $most } small letters, digits or dashes
pack-name = the name “{ $name }” must be 1 to { $most } letters on one line
pack-slot = there is no slot “{ $slot }”, only { $slots }
pack-twice = two looks have the id “{ $id }”. Change one of them
pack-price = the price of “{ $id }” must be a whole number from 1 to { $most }, written as in price = 80
pack-no-picture = the picture { $file } is missing. Put it in the zip, or correct its name in pack.toml
pack-code-page = the picture { $file } cannot be found, since the zip has its names in an old encoding. Rename it with only a to z and digits, in pack.toml too
pack-not-png = { $file } is not a PNG, or it is damaged. Save it again as a PNG
pack-size = { $file } is { $found } pixels, and must be { $wanted }. Resize it

## Party Night

party-title = Party Night
# On its cabinet: two lines of six letters at most, with a / between them.
party-signboard = PARTY/NIGHT
party-evening = Evening
party-blurb = Two to four people, on one sofa.
party-to-join = to join
party-help-join = Press something to take a seat: a pad's button, a letter, an arrow or the numpad, or click beside the seats.
party-help-sweets = Places in a round earn 5, 3, 2 and 1 sweets, and the last round counts double. A star that you win together is one sweet each. Last place picks the next game.
party-help-pass = With fewer devices than people, you share one and take turns. The games that need a device each are left out.
party-rounds = { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
party-advice-nobody = Press something to take a seat.
party-advice-alone = Friends: press something to join! Or start, and play the computer.
party-advice-join = Press something to join. Pick a seat to change it.
party-advice-pass = You will pass one device round. Anyone with their own: press something!
party-advice-full = Everyone is here. Pick a seat to change it.
party-empty = Free seat
party-joined = { $name } has joined: { $device }.
party-who = Who sits here?
party-advice-pick = Pick who you are with left and right, and then confirm.
party-advice-needs-devices = That game needs a device for each person.
party-some-need-devices = The dimmed games need a device for each person.
party-one-game = One game
party-kind-alone = Everyone for themselves
party-kind-sides = In sides
party-kind-together = All together
party-against = against
party-practice = Try your paw
party-arrow-keys = Arrow keys
party-not-that = That cannot be chosen now.
party-nudge = Everyone is waiting for { $name }.
party-pass-over = Go on without { $name }
party-pick = { $name } picks the game.
party-take-seat = To change seats, press your own name with the device that you hold.
party-stars = Stars: { $stars }
party-stars-of = Stars: { $stars } of { $all }
party-star-won = You have won a star!
party-pad = Pad
party-letters = Letter keys
party-arrows = Arrows and numpad
party-pointer = Pointer
party-passes = Passes the device
party-guest = Guest
# Eight letters at most, with the number.
# The names of three clockwork toys, of eight letters at most.
party-weak = Tick
party-middling = Cog
party-strong = Whirr
party-strength = { $level ->
        [0] Gentle
        [1] Steady
       *[other] Sharp
    }
party-people = People
party-computers = Computer players
party-vacate = Free the seat
party-helping = Helping paw
party-helping-about = A fair chance for someone younger or slower.
party-round = Round { $round } of { $rounds }
party-last-round = The last round counts double!
party-ready = Ready
party-not-ready = Not ready
party-everyone-ready = Everyone press when ready
party-turn = It is the turn of { $seat }.
party-round-over = The round is over.
party-standings = Standings
party-sweets = { $sweets ->
        [one] { $sweets } sweet
       *[other] { $sweets } sweets
    }
party-haul = { points } this round: +{ $sweets }
party-lost = { $seat } needs a device. Press something on a free one to take this seat.
party-lost-pass = Share a device
party-lost-leave = Leave for good
party-over = The evening is over
party-shared-win = A shared win!
party-rematch = Rematch
party-change = Change seats
award-quickest-paw = Quickest paw
award-quickest-paw-for = A cat in { $value } ms.
award-surest-paw = Surest paw
award-surest-paw-for = { $value ->
        [one] { $value } cat, and no miss.
       *[other] { $value } cats, and no miss.
    }
award-sharp-nose = Sharp nose
award-sharp-nose-for = { $value ->
        [one] Found { $value } hidden cat.
       *[other] Found { $value } hidden cats.
    }
award-sly-cat = Sly cat
award-sly-cat-for = { $value ->
        [one] Got away once.
       *[other] Got away { $value } times.
    }
award-strong-paw = Strong paw
award-strong-paw-for = { $value ->
        [one] Held { $value } fat cat.
       *[other] Held { $value } fat cats.
    }
award-watchful = Trusty guard
award-watchful-for = { $value ->
        [one] { $value } cat caught.
       *[other] { $value } cats caught.
    }
award-mighty-tug = Mighty tug
award-mighty-tug-for = { $value ->
        [one] Pulled the broom once.
       *[other] Pulled the broom { $value } times.
    }
award-top-step = Top step
award-top-step-for = { $value ->
        [one] Finished { $value } staircase.
       *[other] Finished { $value } staircases.
    }
award-stair-builder = Stair builder
award-stair-builder-for = { $value ->
        [one] { $value } card laid.
       *[other] { $value } cards laid.
    }
award-bat-counter = Sharp eyes
award-bat-counter-for = { $value ->
        [one] Counted { $value } flight exactly.
       *[other] Counted { $value } flights exactly.
    }
award-ghost-catcher = Ghost catcher
award-ghost-catcher-for = { $value ->
        [one] Found { $value } ghost.
       *[other] Found { $value } ghosts.
    }
award-cat-tagger = Cat tagger
award-cat-tagger-for = { $value ->
        [one] { $value } cat tagged.
       *[other] { $value } cats tagged.
    }
award-boldest-call = Boldest call
award-boldest-call-for = Won a { $value }% chance.
award-biggest-pot = Biggest pot
award-biggest-pot-for = Banked { $value } at once.
award-card-reader = Card reader
award-card-reader-for = { $value ->
        [one] { $value } right call.
       *[other] { $value } right calls.
    }
award-narrowest-escape = Narrowest escape
award-narrowest-escape-for = Safe with { $value } candles left.
award-curse-dodger = Curse dodger
award-curse-dodger-for = { $value ->
        [one] { $value } safe guess.
       *[other] { $value } safe guesses.
    }
award-good-sport = Good sport
award-good-sport-for = { $value ->
        [one] Played { $value } round.
       *[other] Played { $value } rounds.
    }
scramble-title = Scramble
scramble-blurb = Tag every cat for a point. The quickest paw gets one more!
scramble-help = Helping paw: cats wait for you alone, and are worth more while you are behind.
scramble-aim = Aim
scramble-go = Go!
scramble-handover = { $name }, your turn!
scramble-cats-left = Cats left: { $count }
coven-title = Coven
coven-blurb = Call higher or lower to grow your pot, and bank it before a wrong call loses it. If only you are right, you get triple!
coven-help = Helping paw: if you call wrong, half of your pot is banked for you.
# On the deck, so eight letters at most.
coven-row = Row { $row }/{ $rows }
coven-ask-all = Everyone choose, in secret!
coven-card = { $number }/{ $all }
coven-aside = For +1
coven-ask-one = { $name }: higher, lower or bank?
coven-forgiven = { $call } was wrong, but is forgiven.
# These five stand in a small box: seven letters at most.
coven-alone = +{ $points }!!
coven-wrong = Wrong
coven-saved = Saved
coven-in = In
coven-out = Out
cursed-title = Cursed
cursed-blurb = Take turns to pick a candle, and the ghost puts out all on one side of it. Avoid the cursed number, or everyone else scores!
cursed-help = Helping paw: when you are behind you get a pass, which is used for you at the last candle.
hunt-ghost = Ghost { $number }/{ $all }
hide-title = Hide and Seek
hide-blurb = In turn, one of you is the cat and secretly picks a hole. The others each cover one. Stay hidden to take your hole's sweets. Find the cat to take two!
hide-help = Helping paw: while you are behind, you keep a sweet even when you are found.
hide-turns-left = Turns: { $count }
hide-hiding = { $name }, hide in a hole!
hide-close-eyes = { $name } hides. Everyone else, close your eyes!
hide-done = Hidden! Open your eyes
hide-seek = Where is { $name }? Cover a hole!
hide-found = Found you, { $name }!
hide-unfound = { $name } takes the sweets!
watch-party-title = Night Watch
watch-party-blurb = Catch the cats together, for stars. Only you can catch a cat that wears your face. A fat cat takes two paws!
watch-party-help = Helping paw: your own cats and the fat ones wait longer.
watch-party-caught = Caught: { $caught } of { $cats }
watch-party-collared = Cat for { $name }
watch-party-fat = Fat cat
tug-title = Broom Tug
tug-blurb = Be first to pounce on a card that is higher or lower than the left card, as the arrow says, to pull the broom. A wrong pounce gives a step away. Five steps win!
tug-help = Helping paw: your pounce has a head start.
tug-pounce = Pounce
tug-calls-left = Calls: { $count }
tug-higher = Higher than { $card }!
tug-lower = Lower than { $card }!
tug-right = { $name } pulls!
tug-wrong = Wrong card, { $name }!
tug-nobody = The broom stays put.
tug-level = The broom is in the middle.
tug-lead = Ahead by { $steps }: { $names }.
stairs-title = Staircase
stairs-blurb = Take turns to lay the card on a free step, from ace at the bottom to king at the top. Fill the stairs for stars. A card that fits nowhere costs a life.
stairs-help = Helping paw: only good steps are lit for you.
stairs-step = Step { $number }
stairs-fits = The card can go here
stairs-does-not-fit = The card cannot go here
stairs-number = Stairs { $number }/{ $all }
stairs-laid = Laid { $laid }/{ $needed }
stairs-ask = { $name }, pick a step for { $card }.
stairs-no-room = No room for { $card }! That costs a life.
stairs-full = You have reached the top!
stairs-fallen = These stairs are out of lives.
bats-title = Bat Count
bats-blurb = Count the bats that fly by, but not the ghosts. Then pick the candle with that number. The exact number earns two points.
bats-help = Helping paw: a count that is one off is as good as exact.
bats-flight = Flight { $number }/{ $all }
bats-count = Count the bats!
bats-not-ghosts = Count the bats, but not the ghosts!
bats-ask = How many bats? Pick a candle.
bats-answer = { $count ->
        [one] There was { $count } bat!
       *[other] There were { $count } bats!
    }
bats-result = picked { $count }, +{ $points }
hunt-title = Ghost Hunt
hunt-blurb = The ghost hides behind one candle. Everyone picks at once, and only the gap that it is in stays lit. Spread far apart, to find it before your tries run out!
hunt-help = Helping paw: your pick also tries the candles beside it.
hunt-volleys-left = Tries: { $count }
hunt-ask = I am between { $low } and { $high }. Spread out!
hunt-found = You found me at { $number }!
hunt-escaped = Too late! I was at { $number }.
cursed-pass = Pass
cursed-hidden = I have cursed a number!
cursed-ask = { $name }, pick from { $low } to { $high }.
cursed-ask-last = { $name }, only { $number } is left!
cursed-passed = { $name } passes.
cursed-named = { $number } is cursed! Bad luck, { $name }.
cursed-others-score = The others score.

## Nine Lives

lives-title = Nine Lives
# On its cabinet: two lines of six letters at most, with a / between them.
lives-signboard = NINE/LIVES
lives-blurb = Climb nine rooms to the lamp. Meet each room's target in sweets, and gather charms that multiply them.
lives-hint = to pick a door or a charm
lives-moon = Moon { $moon }
lives-quiet-moon = Quiet { $moon }
lives-moon-1-rule = The first climb, with no added rule.
lives-moon-2-rule = Everything costs 1 more fish, and targets above the first floor are higher.
lives-moon-3-rule = As the moon before. Each offer has a cursed charm until you hold one, and targets rise again.
lives-moon-4-rule = As the moon before, and every boss has a second rule.
lives-moon-5-rule = As the moon before. You hold 1 charm fewer, and the last boss asks for more.
lives-locked = Win moon { $moon } to open this one.
lives-quiet = Quiet climb
lives-quiet-about = No rooms against the clock. It has its own leaderboards.
lives-help-rooms = There are nine rooms on three floors. Each is a short round of one game, with a target in sweets.
lives-help-sweets = A success is a cat caught, a right call or a number found. It pays its sweets times its multiplier.
lives-help-charms = After each room, take a charm, or a life back. Charms fire from left to right, so put those that add before those that multiply.
lives-help-lives = Falling short costs 1 life, or 2 below three quarters of the target, or 3 below half. The run ends with your last life.
lives-help-bosses = Each floor ends with a boss, who breaks one rule. You face a boss again until you win. The last one plays every game in turn.
lives-help-moons = Reach the lamp to open the next of five moons, each with one more rule. You may then climb on for as long as you can.
lives-book = Book
lives-charms = Charms
lives-bosses = Bosses
lives-unmet = You have not met this one yet.
lives-room = Room { $room } of { $rooms }
lives-rooms = Rooms
lives-pick-door = Pick a door
lives-boss-now = A boss!
lives-boss-ahead = This floor's boss ({ $game }): { $rule }
lives-target = Target
lives-suited = Your charms for it: { $charms }
lives-lesson-target = Win the target in sweets. Falling short costs lives.
lives-lesson-twist = A door shows the charms of yours that suit its game.
lives-lesson-boss = A boss breaks a rule, and bars the way until you meet its target.
lives-lesson-charms = Take a charm! It stays with you, and makes successes pay more.
lives-pick-charm = Take a charm.
lives-take-life = No charm, and a life back
lives-take-none = No charm
lives-hand-full = You have no room for it. Which charm will you give up?
lives-held = Your charm works in every room that it suits.
lives-order = Charms fire from left to right. Press one to move it.
lives-place = Place { $place } of { $places }
lives-count = { $sweets }/{ $target }
lives-so-far = Sweets: { $sweets } of { $target }
lives-gain-plus = +{ $plus }×
lives-gain-times = ×{ $times }
lives-sum = { $sweets } times { $multiplier } is { $total }
lives-forgiven = Forgiven.
lives-target-met = Target met!
lives-passed = Target met: { $sweets } of { $target }!
lives-fell-short = Only { $sweets } of { $target }. { $lives ->
        [one] You lose { $lives } life.
       *[other] You lose { $lives } lives.
    }
lives-bare = { $count ->
        [one] { $count } success
       *[other] { $count } successes
    } paid { $sweets }
lives-won = The lamp is lit!
lives-stopped = The climb is over
lives-best-payment = Biggest success
lives-help-fish = Reaching 2, 4 and 8 times a target earns a fish each. Fish buy new charms to choose from, a life, or gilding, which makes a charm fire twice.
lives-help-doors = A door shows how your charms should fare, and its prize. A haunted door has twice the target, and its charm comes gilded.
lives-boss-of-floor = Boss { $floor } ({ $game }): { $rule }
lives-every-game = Every game in turn
lives-phase = Phase { $phase } of { $phases }
lives-lesson-forecast = Each door says how your charms should fare behind it.
lives-lesson-prize = Meet a door's target, and you also win its prize.
lives-lesson-haunted = A haunted door has twice the target. Meet it, and your next charm comes gilded.
lives-lesson-gilded = Take a charm. It comes gilded, so it fires twice!
lives-lesson-fish = Reaching 2, 4 and 8 times a target earns fish. Spend them here, and then take a charm.
lives-safe = Safe
lives-close = Close: { $lives ->
        [one] { $lives } life
       *[other] { $lives } lives
    } at risk
lives-out-of-reach = Out of reach: { $lives ->
        [one] { $lives } life
       *[other] { $lives } lives
    } at risk
lives-forecast-coming = Thinking…
lives-prize-fish = Prize: a fish
lives-prize-life = Prize: a life
lives-prize-charm = Prize: one more charm to choose from
lives-haunted = Haunted: a gilded charm
lives-next-doors = Next doors:
lives-give-up = Give up
lives-give-up-title = Give up?
lives-give-up-question = The climb ends here, and its score counts.
lives-fish = Fish
lives-fish-earned = A fish!
lives-next-fish = Next fish at { $sweets }
lives-buy-offer = Other charms
lives-buy-life = A life
lives-buy-gilding = Gild a charm
lives-price = Price in fish: { $price }. You have { $fish }.
lives-which-to-gild = A gilded charm fires twice. Which will you gild?
# The next three are short tags beside a charm's name.
lives-rare = Rare
lives-cursed = Cursed
lives-gilded = Gilded
lives-idle = It cannot fire here.
lives-asleep = It is asleep.
lives-charm-count = Its count is { $count }.
# The next three say what a charm has earned in this run, in a narrow column.
lives-earned = Earned: { $sweets }
lives-earned-about = Earned: about { $sweets }
lives-earned-fish = Fish earned: { $fish }
lives-swap-close = The boss would be risky.
lives-swap-out-of-reach = The boss would be out of reach.
# A button above the board, where there is very little room.
lives-leave-now = Leave now
lives-leave-cost = { $lives ->
        [0] It costs no life.
        [one] It costs { $lives } life.
       *[other] It costs { $lives } lives.
    }
lives-sum-capped = { $sweets } times { $multiplier }, held down to { $total }
# The next two shorten large numbers. Keep the Latin letters, with no space.
lives-thousands = { $count }K
lives-millions = { $count }M
lives-room-past-lamp = Room { $room }, past the lamp
lives-rooms-missed = Targets missed: { $count }
lives-lamp-about = Your win is safe. You can finish here, or climb on as high as you can, with each target 1.6 times the last.
lives-finish = Finish
lives-climb-on = Climb on
lives-on-to-moon = On to moon { $moon }
lives-defeat = { $room } ended the climb: { $sweets } of { $target } sweets.
lives-new-charms = New charms
lives-new-cat = New cat: { $cat }
lives-cats = Cats
lives-collection = Collection
lives-book-about = Pick anything to read about it. A stamp is the highest moon won with it.
lives-stamp = Moon { $moon } has been won with it.
lives-heights = Heights
lives-heights-about = The most rooms passed in one run, on this moon.
lives-height-row = { $rank }. { $name }. Rooms passed: { $rooms }
# In the next two, $what is one of the lives-tally messages.
lives-feat-best = Locked. { $what }, in one run: { $part } of { $whole }.
lives-feat-sum = Locked. { $what }, in all your runs: { $part } of { $whole }.
lives-tally-bosses = Bosses beaten
lives-tally-height = Rooms passed
lives-tally-fish = Fish earned
lives-tally-successes = Successes
lives-tally-gilded = Charms gilded
lives-tally-haunted = Haunted rooms passed
lives-tally-best-payment = Sweets for one success
lives-tally-won = Lamps lit
climber-sooty = Sooty
climber-sooty-rule = Starts with nine lives and no charm.
climber-marmalade = Marmalade
climber-marmalade-rule = Starts with the Fishing rod, but has only 6 lives.
climber-duchess = Duchess
climber-duchess-rule = Starts with a gilded Ball of yarn, but holds 1 charm fewer.
climber-smudge = Smudge
climber-smudge-rule = Starts with a gilded Long shot, but is offered 1 charm fewer.
climber-wisp = Wisp
climber-wisp-rule = Starts with the Halo, but never gets a life back.
climber-patches = Patches
climber-patches-rule = Starts with the Pumpkin, but targets above the first floor are a quarter higher.

## Charms. Each has a name and one plain sentence, whose figures are those of the rules.

charm-cobweb = Cobweb
charm-cobweb-rule = A cat in a corner hole triples the multiplier.
charm-fishbone = Fishbone
charm-fishbone-rule = Every cat pays 5 more sweets.
charm-whiskers = Whiskers
charm-whiskers-rule = A cat caught within 0.6 seconds adds 3 to the multiplier.
charm-bell = Golden bell
charm-bell-rule = One more cat in every six is golden, and pays 25 sweets.
charm-catnip = Catnip
charm-catnip-rule = 12 more cats come, and they all stay longer.
charm-broom = Broom
charm-broom-rule = A swipe sweeps its whole row, and cats add 2 to the multiplier.
charm-lantern = Lantern
charm-lantern-rule = Eyes show where the next cat will be, and cats pay 3 more sweets.
charm-ribbon = Red ribbon
charm-ribbon-rule = A right call that turns a red card triples the multiplier.
charm-crown = Crown
charm-crown-rule = A right call that turns a picture card multiplies by 5.
charm-dice = Dice
charm-dice-rule = A right call from a 5, 6, 7, 8 or 9 multiplies by 4.
charm-bat = Bat
charm-bat-rule = A right call of Lower pays 20 more sweets.
charm-spyglass = Spyglass
charm-spyglass-rule = Every third card lies face up, and right calls add 2 to the multiplier.
charm-horseshoe = Horseshoe
charm-horseshoe-rule = A card within 2 ranks wins either call, and right calls pay 5 more sweets.
charm-sleeve = Ace up the sleeve
charm-sleeve-rule = You get 8 more cards to call.
charm-sock = Odd sock
charm-sock-rule = The ghost tells odd or even, and numbers pay 20 more sweets.
charm-planchette = Spirit board
charm-planchette-rule = A guess that is 1 out is right, and numbers add 2 to the multiplier.
charm-wick = Long wick
charm-wick-rule = Each guess to spare adds 2 to the multiplier.
charm-teacup = Teacup
charm-teacup-rule = The ghost hides 2 more numbers.
charm-eye = Third eye
charm-eye-rule = A number found within 3 guesses triples the multiplier.
charm-matchbox = Matchbox
charm-matchbox-rule = You get 2 more guesses, and each one to spare pays 8 sweets.
charm-pumpkin = Pumpkin
charm-pumpkin-rule = Adds 1 to every multiplier.
charm-star = Lucky star
charm-star-rule = Every fifth success in a row multiplies by 4.
charm-plaster = Plaster
charm-plaster-rule = The first 3 mistakes in a room do not break your row of successes.
charm-yarn = Ball of yarn
charm-yarn-rule = Adds 1 to the multiplier from 3 successes in a row, and 2 from 6.
charm-halo = Halo
charm-halo-rule = Doubles the multiplier until your first mistake in a room.
charm-garlic = Garlic
charm-garlic-rule = Adds 2 to the multiplier against a boss.
charm-spring = Spring
charm-spring-rule = The first success after a mistake multiplies by 5.
charm-toadstool = Toadstool
charm-toadstool-rule = Adds 1 to the multiplier for each room that it has seen with no mistake.
charm-snail = Snail
charm-snail-rule = Adds 1 to the multiplier for each boss that it has seen beaten.
charm-gravestone = Gravestone
charm-gravestone-rule = Adds 1 to the multiplier for each life that you are missing.
charm-hourglass = Hourglass
charm-hourglass-rule = Each guess to spare in your last number room brings 2 more cats.
charm-mouse = Mouse
charm-mouse-rule = Every 2 cats caught in your last cat room bring 1 more card to call.
charm-compass = Compass
charm-compass-rule = Doubles the multiplier if the last room was another game.
charm-mirror = Mirror
charm-mirror-rule = Copies the charm on its left.
charm-keys = Bunch of keys
charm-keys-rule = Adds 1 to the multiplier for each charm that fires before it.
charm-skull = Cursed skull
charm-skull-rule = Doubles the multiplier, but triples the lives that you lose.
charm-thorn = Cursed thorn
charm-thorn-rule = Doubles the multiplier, but cats are quicker, ties lose, and you get 1 guess fewer.
charm-longshot = Long shot
charm-longshot-rule = Shows the odds, and a right call at odds under 40% adds 15 to the multiplier.
charm-ladder = Ladder
charm-ladder-rule = Each right Higher since your last Lower adds 1 to the multiplier.
charm-seesaw = Seesaw
charm-seesaw-rule = A right call that is the opposite of your last call triples the multiplier.
charm-bait = Bait
charm-bait-rule = If the last cat got away, a catch adds 7 to the multiplier.
charm-cushion = Cushion
charm-cushion-rule = A cat caught in its last 0.3 seconds triples the multiplier.
charm-drum = Drum
charm-drum-rule = Swipe an empty hole while a cat is up, and that cat pays 12 more sweets.
charm-ember = Last ember
charm-ember-rule = A number found on the very last guess multiplies by 5.
charm-snuffer = Snuffer
charm-snuffer-rule = Each guess at a candle that is already out adds 5 to that number's multiplier.
charm-ivy = Ivy
charm-ivy-rule = Each "too low" makes that number pay 30 more sweets.
charm-rod = Fishing rod
charm-rod-rule = Meeting a target earns a fish.
charm-fishbowl = Fishbowl
charm-fishbowl-rule = Adds 1 to the multiplier for each fish that you bring into the room, up to 5.
charm-gull = Hungry gull
charm-gull-rule = Eats a fish at each door, and adds 3 to the multiplier if it was fed.

## Rooms and bosses

twist-patch = Pumpkin patch
twist-patch-rule = 24 cats, 5 sweets each.
twist-stampede = Stampede
twist-stampede-rule = 32 quicker cats.
twist-impostors = Impostors
twist-impostors-rule = A pumpkin comes with every cat. Leave it alone!
twist-gold-rush = Gold rush
twist-gold-rush-rule = The cats are quicker, and every sixth is golden.
twist-table = Witch's table
twist-table-rule = 16 cards, 10 sweets for a right call.
twist-no-ties = No ties
twist-no-ties-rule = 16 cards, and a tie loses.
twist-long-game = Long game
twist-long-game-rule = 20 cards, with the odds on show.
twist-high-society = High society
twist-high-society-rule = 16 cards, from 7 up to king.
twist-seance = Séance
twist-seance-rule = 4 numbers, 30 sweets each.
twist-stingy = Stingy ghost
twist-stingy-rule = 4 numbers, with only 4 guesses each.
twist-whispers = Whispers
twist-whispers-rule = 6 numbers from 1 to 7, with 3 guesses each.
twist-patient = Patient ghost
twist-patient-rule = 3 numbers, with 7 guesses each.
boss-fog = The Fog
boss-fog-rule = It hides the middle row of holes.
boss-pumpkins = The Pumpkin King
boss-pumpkins-rule = Two pumpkins come with every cat.
boss-headless = The Headless Knight
boss-headless-rule = His deck has no picture cards.
boss-magpie = The Magpie
boss-magpie-rule = She steals 4 of your 16 cards.
boss-frost = Jack Frost
boss-frost-rule = He only says warmer or colder than your last guess.
boss-jester = The Jester
boss-jester-rule = He may lie once about each number.
boss-owl = The Owl
boss-owl-rule = She ends the room when 3 cats have got away.
boss-spider = The Spider
boss-spider-rule = Each wrong call costs you 1 more card.
boss-mummy = The Mummy
boss-mummy-rule = You get 6 guesses, and 1 fewer for each number after the first.
boss-sandman = The Sandman
boss-sandman-rule = Your leftmost charm sleeps.
boss-toad = The Toad
boss-toad-rule = Charms that multiply only add: ×3 becomes +2.
boss-miser = The Miser
boss-miser-rule = No success pays more than a tenth of the target.

## Painted signs, which `scripts/assets` letters. Capitals, with a / where the line breaks.

# On the cabinets: two lines of 10 letters at most, or 6 Chinese or Japanese characters on one line.
sign-cat = CATCH/THE CAT
sign-cards = HIGHER/OR LOWER
sign-number = WHAT/NUMBER?
# On the clock: two lines of 8 letters at most, or 4 characters on one line.
sign-night = WITCHING/HOUR
# Over the candles: one line of 14 letters at most.
sign-number-title = WHAT NUMBER?
# The corners of the ace, jack, queen and king, as decks in this language print them.
sign-card-letters = A J Q K

## The desktop entry and the store description

package-kind = Arcade Game
package-summary = A retro Halloween arcade of three quick games
package-keywords = halloween;cat;cards;number;retro;party;
package-about = Three quick games in Halloween pixel art, played with a mouse, a keyboard, a pad or a touch screen. Scores and replays stay on your computer.
package-cat = Catch the Black Cat: swipe each cat before it hides
package-cards = Higher or Lower: call the next card, alone or against the Witch
package-number = What Number?: find the ghost's number before your guesses run out
package-party = Party Night: all three games for two to four people on one sofa
package-lives = Nine Lives: climb a lighthouse, with charms that bend the rules
