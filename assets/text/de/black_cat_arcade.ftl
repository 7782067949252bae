### Model-made, and not yet checked by a native speaker.
###
### Glossary. The player is "du".
### round Runde, streak Serie, row Reihe, pot Topf, bank sichern, save speichern, call Tipp,
### tie gleicher Wert, guess raten / Versuch, secret Zahl, Stakes Risiko, Midnight Spuknacht,
### match Duell, Novice Novizin, Witch Hexe, Crone Urhexe, Witching Hour Hexenstunde,
### paw Pfote, swipe schnappen, empty swipe Fehlgriff, multiplier Faktor, success Treffer,
### sweets Bonbons, charm Zauber, room Raum, door Tür, floor Etage, boss Boss, moon Mond,
### climb Tour, target Ziel, seat Platz, place Rang, player Person, ticket Ticket, look Look,
### pack Paket, best Rekord, leaderboard Bestenliste, settings Optionen, Helping paw Hilfspfote.

## Everywhere

language-name = Deutsch
arcade-title = Black Cat Arcade
percent = { $percent }%
ordinal = { $number }.
month = { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
month-short = { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sep.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }
weekday = { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }
weekday-short = { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
date-long = { weekday }, { $day }. { month } { $year }
date-short = { $day }. { month-short } { $year }
day-and-month = { $day }. { month }
month-and-year = { month } { $year }
dismiss = Ausblenden
back = Zurück
points = { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
on = An
off = Aus
step-down = { $name } runter
step-up = { $name } hoch
named-value = { $name } { $value }
tap = Tippe
click = Klicke
chosen = Gewählt. { $detail }

## Catch the Black Cat

cat-place = { $hole ->
        [0] Oben links
        [1] Oben
        [2] Oben rechts
        [3] Links
        [4] Mitte
        [5] Rechts
        [6] Unten links
        [7] Unten
       *[8] Unten rechts
    }
cat-slowest = Am langsamsten warst du { $hole ->
        [0] oben links
        [1] oben
        [2] oben rechts
        [3] links
        [4] in der Mitte
        [5] rechts
        [6] unten links
        [7] unten
       *[8] unten rechts
    }.
cat-miss = Ups
cat-splat = Patsch!
cat-hole-top-left = Loch oben links
cat-hole-top = Loch oben
cat-hole-top-right = Loch oben rechts
cat-hole-left = Loch links
cat-hole-centre = Loch Mitte
cat-hole-right = Loch rechts
cat-hole-bottom-left = Loch unten links
cat-hole-bottom = Loch unten
cat-hole-bottom-right = Loch unten rechts
cat-hint-point = schnell auf jede Katze
cat-hint-keys = schnapp dir die Katze
cat-hint-hold = Halte
cat-hint-stick = den Stick
cat-hint-dpad = oder D-Pad
cat-hint-aim = Richtung Katze,
cat-hint-swipe = fängt
cat-help-catch = Eine Katze guckt aus dem Loch. Schnapp sie, bevor sie weg ist: ein Punkt!
cat-help-aim = Schnappst du ins Leere, ist deine Pfote kurz benommen. Erst zielen!
cat-help-ties = Bei Gleichstand siegt, wer weniger Fehlgriffe hat, dann die flinkere Pfote.
cat-title = Fang die Katze
cat-easy = Leicht
cat-easy-blurb = 30 Sekunden, und jede Sekunde eine neue Katze.
cat-easy-help = Du hast 30 Sekunden. Jede Sekunde kommt eine Katze: 30 insgesamt.
cat-hard = Schwer
cat-hard-blurb = 20 Sekunden, und viel flinkere Katzen.
cat-hard-help = Du hast 20 Sekunden. Alle 0,7 Sekunden kommt eine Katze: 29 insgesamt.
cat-midnight = Spuknacht
cat-midnight-blurb = Keine Uhr, drei Leben und immer flinkere Katzen.
cat-midnight-help = Schnapp jede Katze. Sie werden flinker, später kommen zwei auf einmal.
cat-help-lives = Du hast drei Leben. Jede Katze, die entwischt, kostet eins.
cat-help-decoy = Pfoten weg von den Kürbissen! Jeder kostet ein Leben.
cat-help-golden = Eine Katze bringt 1 Punkt, eine seltene Goldkatze 5.
cat-help-multiplier = Alle 10 Fänge in Folge steigt dein Faktor. Jeder Fehler setzt ihn zurück.
cat-plain = Katze
cat-golden = Goldkatze
cat-decoy = Kürbis
cat-escaped = Verpasst
lives = Leben
cat-multiplier = Faktor
cat-result-none = Alles für die Katz!
cat-result-flawless = Katztastisch!
cat-result-long-night = Tolle Nacht!
cat-result-night = Die Nacht ist vorbei
cat-result-most = Gut gefangen!
cat-result-few = Flinke Katzen!
cat-millis = { $millis } ms
cat-caught = Fänge
cat-accuracy = Fangquote
cat-median-reaction = Mittlere Reaktion
cat-best-reaction = Beste Reaktion
cat-paw-first = Deine Pfote braucht etwa { $millis } ms. Geht das flinker?
cat-paw-usual = Deine Pfote war so flink wie sonst.
cat-paw-quicker = Deine Pfote war { $millis } ms flinker als sonst.
cat-paw-slower = Deine Pfote war { $millis } ms langsamer als sonst.
cat-call-golden = Gold { $place }
cat-call-decoy = Kürbis { $place }
cat-life-lost = Leben weg
cat-time-up = Ende!
cat-coach-point = sie an!
coach-press = Drück
cat-coach-and = und drück
cat-practice = Übungskatze: { $place }

## Higher or Lower

card-name = { $suit ->
        [0] Kreuz
        [1] Karo
        [2] Herz
       *[3] Pik
    }-{ $rank ->
        [1] Ass
        [11] Bube
        [12] Dame
        [13] König
       *[other] { $rank }
    }
cards-reshuffled = Neu gemischt
cards-higher = Höher
cards-lower = Tiefer
cards-bank = Sichern
cards-skip = Zum Ende springen
cards-hint-point = auf Höher oder Tiefer für die nächste Karte
cards-hint-point-bank = auf Höher oder Tiefer, oder sichere den Topf
cards-hint-next = Nächste Karte:
cards-hint-higher = höher
cards-hint-lower = tiefer
cards-hint-bank = sichern
cards-help-call = Ist die nächste Karte höher oder tiefer? Das Ass ist ganz unten, der König oben.
cards-help-streak = Ein richtiger Tipp gibt einen Punkt. Ein falscher heißt: zurück auf 0.
cards-help-finish = Drück Fertig, wann du willst. Deine längste Serie ist dein Ergebnis.
cards-help-stakes = Tippe: höher oder tiefer? Das Ass ist ganz unten, gleicher Wert gewinnt.
cards-help-pot = Richtige Tipps in Folge legen 1, 2, dann 3 in den Topf. Sichere ihn, dann ist er dein!
cards-help-patterns = Ein Paar bringt 3, dreimal eine Farbe 5, eine Straße wie 4-6-5 bringt 10.
cards-help-turns = Ein Fehler kostet den Topf und eins von 3 Leben. Nach Fehler oder Sichern endet dein Zug.
cards-help-witch = Sichere aus einem Stapel mehr als sie. Dein Vorsprung zählt. Stopp heißt aufgeben.
cards-rivals = Duell
cards-title = Höher oder tiefer
cards-classic = Klassik
cards-classic-blurb = Ein voller Stapel. Wie lang wird deine Serie?
cards-classic-help = Gleicher Wert gewinnt. Sind die 52 Karten durch, wird neu gemischt.
cards-easy = Leicht
cards-easy-blurb = Nur Ass bis Zehn, und du siehst die Chancen.
cards-easy-help = Ist die nächste Karte höher oder tiefer? Das Ass ist ganz unten, die Zehn oben.
cards-help-odds = Gleicher Wert gewinnt. Jede Karte kann kommen, und du siehst die Chancen.
cards-hard = Schwer
cards-hard-blurb = Gleicher Wert verliert. Je länger die Serie, desto weniger Zeit.
cards-hard-help = Ein richtiger Tipp gibt einen Punkt. Falsch oder gleicher Wert heißt: zurück auf 0.
cards-help-clock = Du hast 5 Sekunden pro Tipp, und alle 3 Punkte eine halbe Sekunde weniger.
cards-help-slow = Zu langsam zählt als falsch. Zweimal in Folge beendet die Runde.
cards-stakes = Risiko
cards-stakes-blurb = Drei Leben, ein Stapel. Füll den Topf und sichere ihn rechtzeitig.
cards-help-lives = Ein falscher Tipp kostet den Topf und eins von 3 Leben.
cards-help-one-pass = Du spielst den Stapel einmal durch. Am Ende wird der Topf für dich gesichert.
cards-versus-novice = Vs Novizin
cards-versus-novice-blurb = Risiko gegen eine junge Hexe, die noch lernt.
cards-versus-witch = Vs Hexe
cards-versus-witch-blurb = Risiko gegen die Hexe, die mit Bedacht spielt.
cards-versus-crone = Vs Urhexe
cards-versus-crone-blurb = Risiko gegen eine alte Hexe, die jede Karte mitzählt.
cards-versus-friend = Zu zweit
cards-versus-friend-blurb = Risiko für zwei, immer abwechselnd. Ohne Bestenliste.
cards-help-friend = Ihr teilt einen Stapel. Wer mehr sichert, gewinnt.
cards-face-up = Karte: { $card }
cards-pair = Paar
cards-flush = Farbe
cards-run = Straße
cards-you = Du
cards-novice = Novizin
cards-crone = Urhexe
cards-witch = Hexe
cards-your-turn = Du bist dran.
cards-their-turn = { $name } ist dran.
cards-right = { $call } war richtig! +{ $points }
cards-right-plain = { $call } war richtig!
cards-wrong = { $call } war falsch.
cards-wrong-pot = { $call } war falsch. Topf ({ $lost }) ist weg.
cards-wrong-streak = { $call } war falsch. Serie von { $lost } ist weg.
cards-too-slow = Zu spät!
cards-banked = { $points } gesichert.
cards-seat-news = { $name }: { $news }
cards-pot = Topf
part-of-whole = { $part } von { $whole }
cards-right-calls = Gut getippt
cards-biggest-bank = Größter Topf
cards-patterns = Muster
cards-result-haul = Fette Beute!
cards-result-no-lives = Alle Leben weg
cards-result-banked = Gut gesichert
cards-result-streak = Tolle Serie!
cards-result-some = Gut getippt
cards-result-none = Diesmal keine Punkte
cards-result-draw = Remis!
cards-result-beat = Die { $witch } ist besiegt!
cards-result-beaten = Die { $witch } siegt
cards-result-forfeit = Du hast aufgegeben
cards-result-winner = { $name } siegt!
cards-result-given-up = Duell aufgegeben
cards-your-skill = Bei { $count } von { $calls } { $calls ->
        [one] Tipp
       *[other] Tipps
    } hast du die bessere Chance gewählt.
cards-their-skill = Bei { $count } von { $calls } { $calls ->
        [one] Tipp
       *[other] Tipps
    } hat { $name } die bessere Chance gewählt.
cards-unlucky = Pech! Trotz { $percent }% Chance kam { $card }.
cards-next = Neu
cards-left = Noch { $count }
cards-face-down = Die nächste Karte ist verdeckt
cards-deck = Karten: noch { $count }
cards-trail = Davor: { $cards }
cards-question = Höher oder tiefer?
cards-rival-lives = { $name }: { $count } Leben
cards-pattern-bonus = { $pattern } +{ $bonus }
cards-pattern-made = { $pattern }, fertig
cards-ties-win = Gleich: gut
cards-ties-lose = Gleich: Pech
cards-order-kings = Ass ist ganz unten, König oben
cards-order-tens = Ass ist ganz unten, Zehn oben
cards-order-from = Karten von { $rank } bis König
cards-foreseen = Dann: { $card }
cards-ranks-left = { $order }. Übrig je Wert, vom Ass aufwärts: { $counts }
cards-coach-higher = Kleine Karte! Die nächste ist wohl höher.
cards-coach-lower = Hohe Karte! Die nächste ist wohl tiefer.

## Goals and rewards

reward-hat-bow = Schleife
goal-hat-bow = Fang deine erste Katze
reward-paw-ginger = Rote Pfote
goal-paw-ginger = Fang insgesamt 200 Katzen
reward-hat-pumpkin = Kürbishut
goal-hat-pumpkin = Fang 5 Goldkatzen, etwa in der Spuknacht
reward-paw-bone = Skelettpfote
goal-paw-bone = Fang auf Schwer jede Katze, ohne Fehlgriff
reward-hat-crown = Krone
goal-hat-crown = Schaff 150 Sekunden Spuknacht
reward-back-web = Netzkarten
goal-back-web = Tippe einmal richtig
reward-back-moon = Mondkarten
goal-back-moon = Tippe 8-mal in Folge richtig
reward-back-bats = Fledermäuse
goal-back-bats = Sichere 50 in einer Runde Risiko
reward-hat-witch = Hexenhut
goal-hat-witch = Gewinne ein Duell gegen eine Hexe
reward-scene-menu-blood = Blutmond
goal-scene-menu-blood = Besiege die Urhexe 10-mal
reward-flame-blue = Blaue Flamme
goal-flame-blue = Rate einmal
reward-flame-green = Grüne Flamme
goal-flame-green = Finde alle fünf Zahlen in einer Runde
reward-hat-top = Zylinder
goal-hat-top = Finde 10 Zahlen auf Schwer
reward-paw-ghost = Spukpfote
goal-paw-ghost = Durchschaue 5 Lügen des Geistes
reward-scene-menu-aurora = Nordlicht
goal-scene-menu-aurora = Finde alle fünf Zahlen in einer Runde Lügner
reward-hat-keeper = Wärtermütze
goal-hat-keeper = Besiege 1 Boss
reward-hat-lamp = Lampenhut
goal-hat-lamp = Mach die Lampe an
reward-hat-moon = Mondhut
goal-hat-moon = Siege unter dem fünften Mond

## The desktop

failure-box = Das Spiel muss schließen: { $cause }
failure-no-display = Es gibt keine Anzeige für ein Fenster. Starte das Spiel in einer Desktop-Sitzung (X11 oder Wayland) oder spiel in diesem Terminal mit `black-cat-arcade text`.
failure-no-library = Eine Bibliothek des Systems fehlt. Unter Debian oder Ubuntu: `sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1`.
failure-no-driver = Es fehlt ein Treiber für die Grafik. Installiere oder erneuere ihn für Vulkan, OpenGL, Metal oder DirectX 12 (unter Debian oder Ubuntu: `sudo apt install libegl1 libgl1-mesa-dri`) oder spiel im Terminal mit `black-cat-arcade text`.
failure-display = Die Anzeige oder ihr Treiber ist ausgefallen. { $saved }
failure-saved = Deine Runde ist gespeichert: Starte das Spiel neu, dann geht sie weiter.
failure-unsaved = Deine letzten Runden sind vielleicht nicht gespeichert.
failure-cause = Der Grund: { $cause }
failure-report = Bericht in { $path }
failure-crash = Leider ging etwas schief. { $saved } { $report }
copied = Kopiert.
not-copied = Kopieren ging nicht: { $cause }.
nothing-to-paste = Es wurde noch kein Text kopiert.
opened = Außerhalb geöffnet.
not-opened = Kein Programm hier öffnet { $target }
nothing-chosen = Keine Datei gewählt.
or-drop-file = { $status } Du kannst auch eine in dieses Fenster ziehen.
screensaver-reason = Ein Spiel läuft
list = { $first }, { $next }
sentences = { $first }. { $next }

## What Number?

number-lit = Hell
number-dim = Matt
number-out = Aus
number-field = Deine Zahl
number-guess = Raten
number-next = Nächste Zahl
number-hint-dpad = D-Pad
number-hint-point-candle = auf eine Kerze und rate die Zahl
number-hint-point-digits = auf deine Ziffern, dann auf Raten
number-hint-type = Zahl eingeben, dann
number-hint-to-guess = zum Raten
number-hint-pick-candle = Kerze wählen,
number-hint-guess = raten
number-hint-pick-digits = Ziffern wählen, dann Raten
number-help-hint = Nach jedem falschen Versuch verrät dir der Geist die Richtung.
number-help-run = Finde bis zu fünf Zahlen in Folge. Bei Gleichstand siegt, wer weniger Versuche braucht.
number-title = Welche Zahl?
number-classic = Klassik
number-classic-blurb = Finde eine Zahl von 1 bis 20 in fünf Versuchen.
number-little = 1 bis 10
number-little-blurb = Finde eine Zahl von 1 bis 10, mit Punkten zum Zählen.
number-help-range = Der Geist versteckt eine Zahl von 1 bis { $top }. Du hast { $guesses } Versuche.
number-help-candles = Jede Zahl ist eine Kerze. Kann es die Zahl nicht sein, geht die Kerze aus.
number-hard = Schwer
number-hard-blurb = Finde eine Zahl von 1 bis 100 in sieben Versuchen.
number-help-bar = Der Balken schrumpft und zeigt, wo die Zahl noch sein kann. Probier die Mitte!
number-liar = Lügner
number-liar-blurb = 1 bis 20 in sieben Versuchen, doch der Geist darf einmal lügen.
number-help-lie = Einmal pro Zahl darf er lügen! Aber nie, wenn du richtig rätst.
number-help-dim = Spricht eine Antwort gegen eine Kerze, wird sie matt. Bei zwei geht sie aus.
number-riddle = Meine Zahl: von { $low } bis { $high }.
number-riddle-liar = Meine Zahl: von { $low } bis { $high }. Ich darf einmal lügen!
number-progress = Zahl { $place } von { $all }
number-too-low = { $guess } ist zu klein.
number-too-high = { $guess } ist zu groß.
number-right = { $guess } stimmt!
number-wrong = { $guess } ist falsch.
number-warmer = { $guess } ist wärmer.
number-colder = { $guess } ist kälter.
number-riddle-odd = { $riddle } Ungerade!
number-riddle-even = { $riddle } Gerade!
number-secret-out = Diese Zahl ist schon bekannt.
number-secret-hidden = Finde erst diese Zahl.
number-empty = Nichts eingegeben.
number-not-a-number = Das ist keine Zahl.
number-not-whole = Nur ganze Zahlen.
number-out-of-range = Die Zahl geht nicht.
number-tried = { $guess } hattest du schon.
number-refused = { $cause } Wähl eine Zahl von 1 bis { $top }.
number-attempts = Versuche übrig
number-result-secret = Bleibt geheim
number-result-all = Super! Alle fünf!
number-result-found = Super! Es war die { $secret }
number-result-missed = Es war die { $secret }
number-found = Zahlen gefunden
number-guesses = Alle Versuche
number-lie = Antwort { $place } war gelogen, als du { $guess } geraten hast.
number-no-lie = Diesmal hat der Geist nicht gelogen.
number-lucky = Mit { $guess } war der Sieg nicht mehr sicher, doch du hattest Glück!
number-gamble = Mit { $guess } war der Sieg nicht mehr sicher. Mit { $safe } schon.
number-skill = Dein Sieg war bei jedem Versuch sicher. Gekonnt!
number-so-far = Bisher: { $answers }
number-range = Von { $low } bis { $high }
number-no-attempts = Kein Versuch mehr. Es war die { $secret }.
terminal-again = Play again? (y/n)
terminal-thanks = Thanks for playing!
terminal-prompt = Attempts left { $attempts }. Your guess:
number-coach-type = Nimm die Mitte: Gib { $number } ein, dann
number-coach-keypad = Nimm die Mitte: { $number }, dann Raten
number-coach-candle = auf die Mitte: Kerze { $number }
number-coach-pad = Geh zur mittleren Kerze, { $number }, und drück

## Keys and buttons

action-up = Hoch
action-down = Runter
action-left = Links
action-right = Rechts
action-next = Nächstes Feld
action-confirm = Wählen
action-back = Zurück
action-pause = Pause
binding-no-action = { $id } ist keine Aktion; es gibt { $known }
binding-no-key = { $name } ist keine Taste wie H, KeyQ, ArrowUp oder Space
binding-no-button = { $name } ist kein Pad-Knopf wie South, DPadUp oder Start
key-escape = Esc
key-enter = Enter
key-numpad = Num { $key }
key-space = Leer
key-tab = Tab
key-backspace = Rücktaste
key-up = Hoch
key-down = Runter
key-left = Links
key-right = Rechts
pad-a = A
pad-b = B
pad-x = X
pad-y = Y
pad-cross = Kreuz
pad-circle = Kreis
pad-square = Quadrat
pad-triangle = Dreieck
pad-south = Süd
pad-east = Ost
pad-west = West
pad-north = Nord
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
pad-up = D-Pad hoch
pad-down = D-Pad runter
pad-left = D-Pad links
pad-right = D-Pad rechts
pad-start = Start
pad-select = Select
controls-by-key = { $action }, Tastatur
controls-by-pad = { $action }, Gamepad
controls-either = { $one } oder { $other }
controls-unset = Frei
controls-everywhere = Überall
controls-reset-title = Standard?
controls-reset-question = Alle Tasten und Knöpfe sind dann wieder wie am Anfang.
controls-reset = Standard
controls = Steuerung
rebind-key = Taste für { $action } drücken.
rebind-button = Pad-Knopf für { $action } drücken.
rebind-unchanged = { $action } bleibt gleich.
rebind-needed = { $other } hat nur das und braucht es. { $action } bleibt gleich.
rebind-set = { $action }: belegt.
rebind-displaced = { $action } ist belegt. Dafür anders belegt: { $others }.
controls-were-reset = Die Steuerung ist wieder wie am Anfang.
action-repeat = Wiederholen
action-leave = Raum verlassen

## Saved data

records-unreadable = Die Spieldaten sind nicht lesbar: { $cause }.
saving-works = Speichern geht wieder.
fault-gone = die Datei ist weg
fault-damaged = die Datei ist defekt
fault-in-use = die Datei ist defekt und noch in einem anderen Fenster des Spiels offen
fault-newer = die Datei ist aus einer neueren Version des Spiels
fault-full = kein Platz mehr
fault-read-only = Ordner oder Datei ist nur zum Lesen
fault-busy = ein anderes Programm nutzt die Datei
store-trouble = Nicht gespeichert in { $path }: { $cause }.
fault-cannot-open = die Datei lässt sich nicht öffnen, vielleicht fehlen Rechte
fault-disk-error = der Speicher meldet Fehler, vielleicht ist er voll
fault-in-the-way = eine Datei ist dem Ordner im Weg
store-bad-rows = Einige Daten in { $path } ergeben keinen Sinn und entfallen.
name-empty = Ein Name braucht mindestens ein Zeichen.
name-control = Tabs, Umbrüche und andere unsichtbare Zeichen gehen im Namen nicht.
name-long = Ein Name darf bis zu { $most } Zeichen haben, dieser hat { $length }.
name-accents = Der Name hat zu viele Akzente oder verbundene Zeichen.
player-number = Person { $number }
name-taken = Den Namen { $name } gibt es schon.
players-unreadable = Die Personen sind nicht lesbar: { $cause }.
store-damaged = { $path } war defekt und liegt jetzt unter { $kept }.
store-missing = { $path } hat gefehlt.
store-restored = Das letzte Backup ({ $time }) wurde geladen.
store-afresh = Es gab kein Backup, darum fangen die Spieldaten neu an.
store-newer = { $path } ist aus einer neueren Version des Spiels und bleibt unverändert. Du kannst spielen, aber diese Version kann nicht speichern.
store-backup-failed = Kein Backup von { $path } möglich: { $cause }.
fault-crashed = Absturz
store-replaced = { $path } wurde von außen ersetzt. Jetzt gilt die neue Datei.

## The Witching Hour

calendar-unfinished = Nicht fertig
previous-month = Monat zurück
next-month = Monat vor
calendar-played = Nächte in diesem Monat: { $nights }
calendar = Kalender
night-next = Weiter
night-see = Nacht ansehen
night-next-player = Wer noch?
night-next-player-about = Wer spielt die Runden dieser Nacht als Nächstes?
night-shared = { arcade-title }, { night-title }, { $date }: { $total }
night-shared-slowed = { night-shared } bei { $speed }% Tempo
night-unplayed = ungespielt
night-leg = { $round }: { $points }
night-total = Deine Nacht: { $points }
night-about = Drei kurze Runden, heute für alle gleich. Nur dein erster Versuch zählt.
night-play = Los
night-copy = Kopieren
night-last = Gestern
night-title = Hexenstunde
night-slowed-board = Bestenliste bei { $speed }% Tempo
night-watch = Ansehen: { $name }, { $game }
night-row = { $rank }. { $name }, { $points }

## Other screens

cancel = Zurück
credits-link = { $licence }. Öffnet { $address }
credits-own = { arcade-title } { $version }. Code, Bilder und Musik sind eigene Werke unter der Lizenz { $licence }. Jede Zeile unten öffnet den Browser.
credits-translations = Von einer KI übersetzt und noch nicht von Muttersprachlern geprüft.
credits-home = Webseite
credits-source = Quellcode
credits-fonts = Schriften
credits-libraries = Bibliotheken
credits = Credits
feedback-about = Dein Text kommt in eine Datei, mit der Spielversion, deinem System und deiner letzten Runde. Nichts wird gesendet.
feedback-bug = Fehler melden
feedback-bug-title = Fehler
feedback-idea = Idee teilen
feedback-idea-title = Idee
feedback-folder = Ordner öffnen
feedback-online = Online melden
saved-as = Gespeichert: { $path }
feedback = Feedback
feedback-empty = Schreib erst etwas.
not-saved-in = Speichern in { $folder } ging nicht: { $cause }.
feedback-saved = Gespeichert. Danke!
keyboard-pages =
    abc 1234567890abcdefghijklmnopqrstuvwxyzäöüß-'.,
    àéñ àáâãåæçèéêëìíîïñòóôõøœùúûýčćłńřšşžğı
    абв абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґўјљ
    ?!+ ?!+=:;()/&@#%*_"<>[]
keyboard-capitals = Groß
keyboard-other = Andere Zeichen
erase = Löschen
keyboard-paste = Einfügen
previous-game = Spiel zurück
next-game = Spiel vor
previous-mode = Modus zurück
next-mode = Modus vor
leaderboard-fresh-only = Runden aus einem Code oder der Hexenstunde stehen nicht hier, denn man kann sie schon kennen.
leaderboard-unreadable = Die Bestenliste ist nicht lesbar: { $cause }.
leaderboard-empty = Hier steht noch nichts. Los, weck die Katze!
leaderboard-speed = Tempo { $speed }%
leaderboard-rules = Regeln { $version }
earlier-rules = Hier gelten noch ältere Regeln.
leaderboard-everyone = Alle
leaderboard-own = Nur ich
leaderboard = Bestenliste
leaderboard-row = { $rank }. { $name }, { $score }, { $date }
leaderboard-watch = Diese Runde ansehen
leaderboard-rounds = Runden
leaderboard-average = Schnitt zuletzt
leaderboard-recent = Letzte Ergebnisse, älteste zuerst: { $scores }
menu-play = Los!
menu-best = Rekord { $score }
continue = Weiter
menu-continue = Weiter: { $round }
menu-to-play = spielen
menu-pick = auf einen Automaten
menu-playing-as = Du bist { $name }
quit = Ende
code-title = Challenge-Code
more-code = Code eingeben
more-code-about = Spiel die Runde von anderen und mach es besser.
replays-title = Replays
more-replays-about = Gespeicherte Runden ansehen.
more-feedback-about = Notiere Fehler oder Ideen.
more-credits-about = Schriften, Bibliotheken, Lizenzen.
more-porch-about = Die Spielhalle für Gäste stehen lassen.
porch = Gästemodus
porch-visitors = Gäste wählen ein Bild, spielen kurz und kommen auf die Liste des Abends.
porch-apart = Deine Spieler, Rekorde und Einstellungen können sie weder sehen noch ändern.
porch-way-out = Zum Beenden das Schloss drei Sekunden halten und eine Aufgabe lösen.
porch-pick-face = Wähl ein Bild
porch-turn-ends = Sekunden bis zum Ende: { $seconds }
porch-place = Heute { $rank } von { $players }
porch-next = Wer ist dran?
porch-board = Liste des Abends
porch-board-empty = Noch hat niemand gespielt. Fang du an!
porch-row = { $rank }. { $name }, { $score }
porch-press = Drück und spiel
porch-owner = Für Erwachsene
porch-hold = Drei Sekunden halten.
porch-wait = Drei Sekunden hier bleiben.
porch-sum = Wie viel ist { $first } mal { $second } plus { $hundreds }?
porch-six-to-nine = sechs, sieben, acht, neun
porch-two-to-five-hundred = zweihundert, dreihundert, vierhundert, fünfhundert
porch-answer = Antwort
porch-erase = Löschen
porch-wrong = Das stimmt nicht.
porch-show-sound = Ton, wenn niemand spielt
porch-clear = Liste leeren
porch-clear-question = Die Namen und Punkte aller Gäste werden gelöscht.
porch-clear-yes = Leeren
porch-cleared = Die Liste ist leer.
porch-leave = Gästemodus beenden
face-cat-visitors = Mutige Katze, Flinke Katze, Schlaue Katze, Lustige Katze, Wilde Katze, Freche Katze
face-pumpkin-visitors = Mutiger Kürbis, Flinker Kürbis, Schlauer Kürbis, Lustiger Kürbis, Wilder Kürbis, Frecher Kürbis
face-ghost-visitors = Mutiger Geist, Flinker Geist, Schlauer Geist, Lustiger Geist, Wilder Geist, Frecher Geist
face-witch-visitors = Mutige Hexe, Flinke Hexe, Schlaue Hexe, Lustige Hexe, Wilde Hexe, Freche Hexe
face-vampire-visitors = Mutiger Vampir, Flinker Vampir, Schlauer Vampir, Lustiger Vampir, Wilder Vampir, Frecher Vampir
face-mummy-visitors = Mutige Mumie, Flinke Mumie, Schlaue Mumie, Lustige Mumie, Wilde Mumie, Freche Mumie
face-skull-visitors = Mutiger Schädel, Flinker Schädel, Schlauer Schädel, Lustiger Schädel, Wilder Schädel, Frecher Schädel
face-bat-visitors = Mutige Fledermaus, Flinke Fledermaus, Schlaue Fledermaus, Lustige Fledermaus, Wilde Fledermaus, Freche Fledermaus
face-owl-visitors = Mutige Eule, Flinke Eule, Schlaue Eule, Lustige Eule, Wilde Eule, Freche Eule
face-wolf-visitors = Mutiger Wolf, Flinker Wolf, Schlauer Wolf, Lustiger Wolf, Wilder Wolf, Frecher Wolf
face-frog-visitors = Mutiger Frosch, Flinker Frosch, Schlauer Frosch, Lustiger Frosch, Wilder Frosch, Frecher Frosch
face-monster-visitors = Mutiges Monster, Flinkes Monster, Schlaues Monster, Lustiges Monster, Wildes Monster, Freches Monster
more = Mehr
quit-title = Ende?
quit-question = Speichern geht nicht. Hörst du jetzt auf, { $rounds ->
        [one] ist { $rounds } Runde
       *[other] sind { $rounds } Runden
    } weg. Solange das Spiel offen ist, versucht es das weiter.
quit-anyway = Trotzdem Ende
replays-entry = { $player }, { $mode }, { $score }
replays-unreadable = Die Replays sind nicht lesbar: { $cause }.
replays-none = Noch keine Replays. Speichere eins beim Ergebnis, unter Details und Teilen.
replays-choose = Datei wählen
rules-pointer = Maus oder Finger
rules-keyboard = Tastatur
rules-gamepad = Gamepad
rules-pause = Pause
rules-controls = { $device }: { $controls }
rules = Regeln
share-about = Mit diesem Code spielen andere genau deine Runde und versuchen, deine { $score } zu schlagen.
share-code = Code { $code }
share-where = Sie geben ihn im Menü unter Mehr ein.
share-copy = Kopieren
share-save = Speichern
share = Teilen
share-refused = Die Runde geht nicht als Replay: { $cause }.
done = OK
entry-full = Es passen höchstens { $most } Zeichen.
wardrobe-own-cat = Deine Katze
wardrobe = Garderobe
wardrobe-wear = Benutzen
wardrobe-worn = Aktiv
wardrobe-detail = { $task }. { $state }
wardrobe-put-on = { $reward }: an.
wardrobe-taken-off = { $reward }: aus.
wardrobe-locked = Deine Aufgabe: { $task }.
watch-again = Noch mal
watch-by = { $player }: { $score }
watch-double = Tempo mal 2
watch-skip = Vorspulen
watch-save = Speichern
watch-gone = es ist nicht mehr da

## Playing a round

watch = Ansehen
details-modes = Modi
details = Details
details-board = der Bestenliste
details-slowed-board = der Bestenliste bei { $speed }% Tempo
details-alone = { $own } Rang unter deinen Runden. Nur dein Name steht auf { $board }.
details-placed = { $rank } von { $players } auf { $board }, { $own } unter deinen Runden.
details-challenge = Gespeichert, aber ohne Rang: aus einem Code.
details-night = Gespeichert, aber ohne Rang: Die Nacht hat ihre eigene Liste.
details-seeded = Gespeichert, aber ohne Rang: fester Startwert.
details-unranked = Gespeichert, ohne Rang.
score = Punkte
best = Rekord
to-beat = Ziel
time = Zeit
hud-replay = Replay
practice = Üben
hud-slowed = { $speed }% Tempo
hud-mode = Modus
hud-seeded = Vorgabe
hud-challenge = Challenge
tonight = Heute
lobby-challenge = Challenge: Schlägst du { $score }?
lobby-night = { night-title }: Dieser Versuch zählt
lobby-practice = { night-title }: Üben
start = Start
pause = Pause
hint-saving-fails = Nicht gespeichert: { $cause }.
hint-notice = Ein Hinweis! Lies ihn in der Pause.
menu = Menü
reset-title = Reset?
reset-question = Dann ist dein neuer Rekord von { $score } weg. Mit Stopp bleibt er.
reset = Reset
pause-menu-night = Dein Versuch wartet.
pause-menu-host = Das Spiel wartet.
stop-title = Stopp?
stop-question = Dann ist hier endgültig Schluss. Gehst du ins Menü, wartet das Spiel auf dich.
replace-title = Das offene Spiel beenden?
replace-question = { $round } wartet auf dich, mit Punktestand { $score }. Ein neues Spiel beendet es endgültig.
replace-no = Behalten
replace-yes = Neu starten
pause-menu-about = Beendet die Runde, und sie zählt.
resume = Weiter
pause-resume-about = Zurück zum Spiel.
stop = Stopp
pause-stop-about = Aufhören und dein Ergebnis sehen.
pause-reset-about = Von vorn, ohne zu speichern.
pause-rules-about = So geht es.
pause-settings-about = Ton, Bild und Steuerung.
paused = Pause
result-unlocked = Erspielt: { $reward }
result-lead = { $points } vorn
play-again = Noch mal
result-challenge-won = Challenge geschafft: mehr als { $score }!
result-challenge-tied = Gleichstand mit der Challenge: { $score }.
result-challenge-lost = Du brauchtest mehr als { $score }.
result-night = +{ $points }, bisher { $total }
result-practice = { points } beim Üben.
result-new-best = Rekord!
result-best = Dein Rekord: { $score }.
result-win-for-medal = Ein Sieg bringt eine Medaille!
result-next-medal = Nächste Medaille: noch { $more }!
result-wear = Benutzen
players-remove-title = Löschen?
players-remove-question = { $name } wird mit allen Runden und Aufgaben für immer gelöscht.
players-remove = Löschen
players-add = Neu
players-new = Neue Person
players-rename = Name
players-new-name = Neuer Name
players = Personen
players-about = Wer spielt? Alle haben ihre eigenen Rekorde.
little-question = Ist { $name } noch klein?
little-no = Kann lesen
little-yes = Noch klein
little-about = Die Kleinen bekommen ein sanftes Tempo, die Hilfspfote und einfachere Spiele.
grown-ups-sum = Für Große: { $first } mal { $second }?
grown-ups-wrong = Das stimmt nicht. Frag einen Erwachsenen!
players-evenings = Partyabende: { $played } gespielt, { $won } gewonnen.
players-playing = Du bist { $name }.
finish = Fertig
game-and-mode = { $game } · { $mode }
medal-bronze = Bronze
medal-silver = Silber
medal-gold = Gold
round-taken = Diese Runde läuft in einem anderen Fenster oder wurde dort beendet.
round-unplayable = In dieser Version geht die Runde nicht weiter. Ihre Punkte bleiben erhalten.
night-tried-elsewhere = Du übst nur: Der heutige Versuch begann in einem anderen Fenster.
points-won = +{ $points }
replay-refused = Das Replay läuft nicht: { $cause }.
lobby-repeat = wiederholt den Spielstand

## Settings

setting-language = Sprache
language-system = Wie dieser Computer
setting-sound = Ton
setting-music = Musik
setting-effects = Effekte
setting-mute = Stumm
setting-picture = Bild
setting-full-screen = Vollbild
setting-text-size = Textgröße
setting-plain-font = Klarschrift
setting-high-contrast = Hoher Kontrast
setting-reduced-motion = Weniger Bewegung
setting-pad = Pad
setting-play = Spiel
setting-own = Das gilt nur für { $name }.
setting-scan-pace = Scan-Zeit
seconds-and-tenths = { $seconds },{ $tenths } s
setting-game-speed = Spieltempo
setting-step-aim = Schrittweise zielen
setting-one-switch = Ein-Tasten-Scan
setting-swap = Süd und Ost am Pad tauschen
setting-rumble = Rütteln
settings = Optionen

## Codes and replay files

code-too-long = Das ist viel zu lang. Ein Code hat { $length } Buchstaben und Ziffern.
code-stranger = Ein Code hat nur Buchstaben und Ziffern, hier steht { $character }.
code-length = Ein Code hat { $length } Buchstaben und Ziffern, dieser hat { $found }.
code-mistyped = Der Code hat einen Fehler: Die Prüfsumme stimmt nicht. Prüfe jedes Zeichen.
code-other-version = Der Code ist aus einer anderen Version des Spiels, mit anderen Modi oder Regeln.
no-such-file = Datei nicht gefunden
replay-other-file = es ist kein Replay von Black Cat Arcade
replay-damaged = es ist defekt oder kein Replay ({ $cause })
replay-newer = es ist aus einer neueren Version des Spiels
replay-too-large = es ist größer als die Grenze von 1 MiB
replay-too-long = es hat mehr als die erlaubten { $most } Züge
replay-out-of-order = es ist defekt: Zug { $step } kommt zur falschen Zeit
replay-against-rules = es ist defekt: Zug { $step } ist gegen die Regeln
replay-wrong-score = es nennt als Ergebnis { $claimed }, doch die Züge ergeben { $actual }
replay-no-mode = dieser Version fehlt Modus { $mode }
replay-no-version = so eine Version gab es nie
replay-speed = Tempo { $speed } liegt nicht zwischen 50 und 100
replay-endless = die Runde endet nie

## The settings file

settings-heading = Optionen für Black Cat Arcade. Deine Kommentare bleiben.
settings-mistake = { $path }, { $problem }. Bis das behoben ist, werden keine Optionen gespeichert.
settings-remark = { $path }, { $problem }.
file-unreadable = { $path } ist nicht lesbar: { $cause }.
settings-unsaved = Optionen nicht in { $path } gespeichert: { $cause }.
fault-not-a-file = das ist keine Datei
settings-too-large = sie ist größer als { $kilobytes } KB
settings-range = eine ganze Zahl von { $least } bis { $most }
settings-range-in-steps = eine ganze Zahl von { $least } bis { $most } in Schritten von { $step }
settings-line = Zeile { $line }: { $cause }
settings-syntax = `{ $written }` ist unlesbar: { $cause }
settings-twice = { $name } steht doppelt da
settings-wrong-value = { $name } muss { $allowed } sein, nicht { $found }
settings-not-a-table = { $name } muss eine Tabelle [{ $name }] sein
settings-unknown = die Option { $name } gibt es nicht, sie wird ignoriert
settings-misplaced = { $name } gehört über den ersten [Tabellenkopf]
settings-not-names = { $name } braucht eine Liste von Namen in "…", nicht { $found }
settings-true-or-false = true oder false

## Moving house

moving = Umzug
more-moving-about = Nimm alle Runden zu einem anderen Computer mit.
more-packs-about = Bring neue Looks in die Garderobe.
moving-about = Export speichert alle Personen, Runden, Tickets und Looks in einer Datei. Beim Import am anderen Computer bleiben die Daten von beiden.
moving-files = Black Cat Arcade: Daten
export = Export
export-done = Alles gespeichert in { $path }
export-exists = { $path } gibt es schon. Wähl einen anderen Namen.
export-failed = { $path } nicht gespeichert: { $cause }.
import = Import
import-title = Import?
import-checking = Die Datei wird geprüft…
import-nothing = In dieser Datei ist nichts Neues.
import-adds = Neu dazu: { $players ->
        [one] 1 Person
       *[other] { $players } Personen
    }, { $rounds ->
        [one] 1 Runde
       *[other] { $rounds } Runden
    } und { $choices ->
        [one] 1 Angabe
       *[other] { $choices } Angaben
    }, etwa Namen und Looks.
import-apart = { $name } in der Datei ist nicht { $name } von hier und heißt künftig { $given }.
import-same-person = { $name } in der Datei ist { $name } von hier
import-joins = { $name } in that file is taken for { $name } here, so the two become one. To stop that, add --keep-apart and the name.
import-ask-join = Is { $name } in that file the same person as { $name } here? (y/n)
import-ask = Go on? (y/n)
import-progress = Import: { $percent }%
import-done = Importiert.
import-cancelled = Nichts wurde geändert.
import-wrong-file = { $path } ist defekt oder nicht von Black Cat Arcade. { import-cancelled }
import-unreadable = Import von { $path } geht nicht: { $cause }. { import-cancelled }
import-unsaved = Import von { $path } geht nicht, weil Speichern hier scheitert: { $cause }. { import-cancelled }

## Faces and turns

face = Dein Bild
face-offer = Name und Bild wählen
face-cat = Katze
face-pumpkin = Kürbis
face-ghost = Geist
face-witch = Hexe
face-vampire = Vampir
face-mummy = Mumie
face-skull = Schädel
face-bat = Fledermaus
face-owl = Eule
face-wolf = Wolf
face-frog = Frosch
face-monster = Monster
colour-orange = Orange
colour-yellow = Gelb
colour-green = Grün
colour-teal = Türkis
colour-blue = Blau
colour-purple = Lila
colour-pink = Rosa
colour-red = Rot
your-turn = Jetzt du
your-turn-about = Wer spielt jetzt dieselbe Runde?
your-turn-lobby = { $name }, schlägst du die { $score } von { $rival }?
your-turn-winner = { $name } siegt!
your-turn-draw = Remis!
pick-new = Neue Person
guest-title = Gegen wen?
guest-about = Wer spielt gegen dich? Nehmt je ein Pad oder eine Tastatur, oder teilt euch eins.
guest-button = Gegen { $name }
not-your-turn = Du bist nicht dran.
household = Familie
household-medals = Medaillen und Partysiege
household-player = { $name }: { $gold } Gold, { $silver } Silber, { $bronze } Bronze
household-record = { $mode }: { $name }, { $score }
household-nobody = Noch niemand
result-record-taken = Rekord von { $name } geknackt!

## Tickets and prizes

tickets = { $count ->
        [one] 1 Ticket
       *[other] { $count } Tickets
    }
result-tickets = Gewinn: { tickets }.
counter-in-hand = Du hast { tickets }.
counter-ask-title = Nehmen?
counter-ask = { $reward }, für { tickets }.
counter-buy = Nehmen
counter-unsaved = Solange das Speichern nicht klappt, kannst du nichts kaufen: { $cause }.
counter-short = { $reward }: Du brauchst noch { $count }. Jede Runde bringt Tickets!
reward-hat-party = Partyhut
reward-flame-heart = Herzflamme
reward-back-sweets = Bonbonkarten
reward-paw-candy = Naschpfote
reward-hat-sailor = Seemannshut
reward-hat-toadstool = Pilzhut
reward-paw-mummy = Mumienpfote
reward-hat-ice-cream = Verlorenes Eis
reward-back-big-top = Zirkuskarten
reward-flame-ghost = Spukflamme
reward-hat-jester = Narrenkappe
reward-paw-patchwork = Monsterpfote
reward-hat-cauldron = Kesselhut
reward-back-lighthouse = Leuchtturm-Karten
reward-hat-pirate = Piratenhut
reward-flame-sparkler = Funken
reward-paw-crab = Schere
reward-hat-seagull = Möwennest
reward-back-wheel = Riesenrad-Karten
reward-hat-octopus = Krake
reward-flame-rainbow = Bunte Flamme
reward-back-ship = Spukschiff-Karten
reward-paw-dragon = Drachenpfote
reward-hat-carousel = Karussell
night-grade = { $stars ->
        [1] Kätzchen
        [2] Samtpfote
        [3] Nachtkatze
       *[other] Hexenkatze
    }
night-grade-spoken = { night-grade }, { $stars } von { $most } Sternen
night-prize = Preis: { tickets }
night-streak = { $nights ->
        [one] 1 Nacht in Folge
       *[other] { $nights } Nächte in Folge
    }
night-countdown = Nächste Nacht in { $hours } Std. { $minutes } Min.
night-missed = Diese Nacht hast du verpasst, aber du kannst sie zum Üben spielen.
calendar-missed = Verpasst. Spiel sie zum Üben.

## Prize packs

packs = Preispakete
packs-about = Ein Paket bringt neue Looks in die Garderobe. Wähl hier die Zip-Datei.
pack-add = Neues Paket
pack-entry = { $name }: { $looks ->
        [one] 1 Look
       *[other] { $looks } Looks
    }
pack-remove-question = Niemand kann die Looks aus { $name } tragen, bis das Paket wieder da ist. Alle Rekorde bleiben.
pack-installed = Neu: { pack-entry }.
pack-removed = Das Paket wurde gelöscht.
pack-unknown = Kein Paket mit der ID { $id } ist installiert.
pack-unwritable = { $path } ist nicht änderbar: { $cause }.
pack-stray = { $path } ist nicht installiert. Nimm es aus dem Ordner und füg es als Paket hinzu.
pack-unusable-notice = { $refusal } Du kannst es unter { more } > { packs } löschen.
pack-unusable = { $id }: unbrauchbar
pack-unusable-question = Das Paket { $id } ist unbrauchbar. Wenn du es löschst, bleiben alle Rekorde.
pack-refused = { $path } ist kein gültiges Paket: { $cause }.
pack-unreadable = es ist nicht lesbar ({ $cause }). Prüf, ob du es öffnen darfst
pack-folder = es ist ein Ordner. Mach eine Zip-Datei daraus und füg sie hinzu
pack-not-zip = es ist keine Zip-Datei oder defekt. Lade es neu herunter oder pack seinen Ordner als .zip
pack-too-large = es hat entpackt mehr als { $megabytes } MiB oder { $files } Dateien. Nimm die Dateien heraus, die es nicht braucht
pack-password = es hat ein Passwort. Pack es ohne Passwort neu
pack-compression = es ist ungewöhnlich komprimiert. Pack es mit dem üblichen Verfahren Deflate neu
pack-damaged = { $file } darin ist defekt. Lade es neu herunter oder pack es neu
pack-outside = der Pfad { $file } verlässt seinen Ordner. Leg alle Dateien in den Ordner mit der pack.toml
pack-no-manifest = es hat keine pack.toml. Leg sie zu den Bildern und pack alles neu
pack-many-manifests = es hat mehr als eine pack.toml. Pack jedes Paket einzeln
pack-misnamed = es hat { $file } statt pack.toml. Nenn die Datei pack.toml, ohne weitere Endung
pack-nested = darin liegt noch eine Zip-Datei, { $file }. Hol sie heraus und füg sie stattdessen hinzu
pack-encoding = pack.toml ist nicht in UTF-8. Öffne sie in einem Texteditor und speichere sie als UTF-8
pack-manifest = pack.toml, Zeile { $line }: { $cause }
pack-syntax = `{ $written }` ist nicht lesbar. Schreib Text in geraden Anführungszeichen wie name = "Hut" und Zahlen wie price = 80
pack-backslash = schreib / statt des Backslashs, wie in "img/hut.png"
pack-odd-space = hier steht ein besonderes Leerzeichen, wie in Text von einer Webseite. Tipp die Leerzeichen der Zeile neu ein
pack-repeated = `{ $written }` legt etwas zum zweiten Mal fest. Lösch die Zeile oder beginne darüber mit [[looks]] einen neuen Look
pack-unknown-field = es gibt kein Feld „{ $field }“. Lösch es oder nimm eines von { $fields }
pack-no-field = im Abschnitt ab hier fehlt { $field }. Füg eine Zeile dafür ein
pack-not-text = setz den Wert von { $field } in gerade Anführungszeichen
pack-newer = es ist für eine neuere Version des Spiels. Aktualisiere das Spiel
pack-format = sein Format muss 1 sein. Beginne pack.toml mit der Zeile format = 1
pack-looks = es muss 1 bis { $most } Looks haben. Beginne jeden mit der Zeile [[looks]]
pack-id = die ID „{ $id }“ braucht 1 bis { $most } kleine Buchstaben, Ziffern oder Striche
pack-name = der Name „{ $name }“ braucht 1 bis { $most } Zeichen in einer Zeile
pack-slot = es gibt keinen Slot „{ $slot }“, nur { $slots }
pack-twice = zwei Looks haben die ID „{ $id }“. Ändere eine davon
pack-price = der Preis von „{ $id }“ muss eine ganze Zahl von 1 bis { $most } sein, geschrieben wie price = 80
pack-no-picture = das Bild { $file } fehlt. Leg es in die Zip-Datei oder korrigiere seinen Namen in pack.toml
pack-code-page = das Bild { $file } ist nicht zu finden, weil die Zip-Datei Namen in einer alten Kodierung speichert. Benenne es nur mit a bis z und Ziffern, auch in pack.toml
pack-not-png = { $file } ist kein PNG oder defekt. Speichere es neu als PNG
pack-size = { $file } hat { $found } Pixel, braucht aber { $wanted }. Ändere die Größe

## Party Night

party-title = Partynacht
party-signboard = PARTY-/NACHT
party-evening = Abend
party-blurb = Zwei bis vier Leute auf einem Sofa.
party-to-join = zum Mitmachen
party-help-join = Drück etwas und nimm Platz: einen Pad-Knopf, einen Buchstaben, einen Pfeil oder das Numpad. Oder klick neben die Plätze.
party-help-sweets = Je nach Rang gibt es pro Runde 5, 3, 2 oder 1 Bonbon, in der letzten doppelt. Ein gemeinsamer Stern bringt allen je ein Bonbon. Wer hinten liegt, wählt das nächste Spiel.
party-help-pass = Habt ihr zu wenige Geräte, teilt euch eins und wechselt euch ab. Spiele, die ein Gerät pro Person brauchen, fallen weg.
party-rounds = { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
party-advice-nobody = Drück etwas und nimm Platz.
party-advice-alone = Wer mitmachen will, drückt etwas! Oder starte gegen den Computer.
party-advice-join = Drück etwas und mach mit. Zum Ändern Platz wählen.
party-advice-pass = Ihr reicht ein Gerät herum. Wer ein eigenes hat, drückt etwas!
party-advice-full = Alle sind da. Zum Ändern Platz wählen.
party-empty = Frei
party-joined = { $name } macht mit: { $device }.
party-who = Wer sitzt hier?
party-advice-pick = Wähl mit links und rechts, wer du bist, und bestätige.
party-advice-needs-devices = Dieses Spiel braucht ein Gerät pro Person.
party-some-need-devices = Die blassen Spiele brauchen ein Gerät pro Person.
party-one-game = 1 Spiel
party-kind-alone = Alle gegen alle
party-kind-sides = In Teams
party-kind-together = Gemeinsam
party-against = gegen
party-practice = Probier mal
party-arrow-keys = Pfeiltasten
party-not-that = Das geht gerade nicht.
party-nudge = Alle warten auf { $name }.
party-pass-over = Ohne { $name } weiter
party-pick = { $name } wählt das Spiel.
party-take-seat = Zum Platzwechsel wähl deinen Namen mit dem Gerät in deiner Hand.
party-stars = Sterne: { $stars }
party-stars-of = Sterne: { $stars } von { $all }
party-star-won = Ein Stern für euch!
party-pad = Pad
party-letters = Buchstaben
party-arrows = Pfeile und Numpad
party-pointer = Zeiger
party-passes = Teilt das Gerät
party-guest = Gast
party-weak = Tick
party-middling = Tack
party-strong = Surr
party-strength = { $level ->
        [0] Sanft
        [1] Solide
       *[other] Schlau
    }
party-people = Leute
party-computers = Computer
party-vacate = Platz räumen
party-helping = Hilfspfote
party-helping-about = Eine faire Chance für Jüngere und Langsamere.
party-round = Runde { $round } von { $rounds }
party-last-round = Die letzte Runde zählt doppelt!
party-ready = Bereit
party-not-ready = Noch nicht
party-everyone-ready = Wer bereit ist, drückt
party-turn = { $seat } ist dran.
party-round-over = Die Runde ist vorbei.
party-standings = Spielstand
party-sweets = { $sweets ->
        [one] { $sweets } Bonbon
       *[other] { $sweets } Bonbons
    }
party-haul = { points } diesmal: +{ $sweets }
party-lost = { $seat } braucht ein Gerät. Drück etwas auf einem freien, um den Platz zu nehmen.
party-lost-pass = Gerät teilen
party-lost-leave = Aussteigen
party-over = Der Abend ist vorbei
party-shared-win = Geteilter Sieg!
party-rematch = Revanche
party-change = Plätze ändern
award-quickest-paw = Flinkste Pfote
award-quickest-paw-for = Ein Fang in { $value } ms.
award-surest-paw = Zielsicher
award-surest-paw-for = { $value ->
        [one] { $value } Katze, kein Fehlgriff.
       *[other] { $value } Katzen, kein Fehlgriff.
    }
award-sharp-nose = Spürnase
award-sharp-nose-for = { $value ->
        [one] { $value } Katze aufgespürt.
       *[other] { $value } Katzen aufgespürt.
    }
award-sly-cat = Schlaue Katze
award-sly-cat-for = { $value ->
        [one] Einmal entwischt.
       *[other] { $value }-mal entwischt.
    }
award-strong-paw = Starke Pfote
award-strong-paw-for = { $value ->
        [one] { $value } dicke Katze gehalten.
       *[other] { $value } dicke Katzen gehalten.
    }
award-watchful = Treue Wache
award-watchful-for = { $value ->
        [one] { $value } Katze gefangen.
       *[other] { $value } Katzen gefangen.
    }
award-mighty-tug = Zugkraft
award-mighty-tug-for = { $value ->
        [one] Einmal am Besen gezogen.
       *[other] { $value }-mal am Besen gezogen.
    }
award-top-step = Ganz oben
award-top-step-for = { $value ->
        [one] { $value } Treppe vollendet.
       *[other] { $value } Treppen vollendet.
    }
award-stair-builder = Treppenprofi
award-stair-builder-for = { $value ->
        [one] { $value } Karte gelegt.
       *[other] { $value } Karten gelegt.
    }
award-bat-counter = Adlerauge
award-bat-counter-for = { $value ->
        [one] { $value } Flug genau gezählt.
       *[other] { $value } Flüge genau gezählt.
    }
award-ghost-catcher = Geisterschreck
award-ghost-catcher-for = { $value ->
        [one] { $value } Geist gefunden.
       *[other] { $value } Geister gefunden.
    }
award-cat-tagger = Fang-Ass
award-cat-tagger-for = { $value ->
        [one] { $value } Katze gefangen.
       *[other] { $value } Katzen gefangen.
    }
award-boldest-call = Mutigster Tipp
award-boldest-call-for = Sieg bei { $value }% Chance.
award-biggest-pot = Größter Topf
award-biggest-pot-for = Gleich { $value } gesichert.
award-card-reader = Karten-Ass
award-card-reader-for = { $value ->
        [one] { $value } richtiger Tipp.
       *[other] { $value } richtige Tipps.
    }
award-narrowest-escape = Um ein Haar
award-narrowest-escape-for = Bei nur { $value } Kerzen entwischt.
award-curse-dodger = Glückspilz
award-curse-dodger-for = { $value ->
        [one] { $value } Versuch ohne Fluch.
       *[other] { $value } Versuche ohne Fluch.
    }
award-good-sport = Gute Laune
award-good-sport-for = { $value ->
        [one] { $value } Runde gespielt.
       *[other] { $value } Runden gespielt.
    }
scramble-title = Gewusel
scramble-blurb = Jede Katze bringt einen Punkt. Die flinkste Pfote kriegt noch einen!
scramble-help = Hilfspfote: Die Katzen warten auf dich und zählen mehr, solange du zurückliegst.
scramble-aim = Zielen
scramble-go = Los!
scramble-handover = { $name }, jetzt du!
scramble-cats-left = Katzen: noch { $count }
coven-title = Zirkel
coven-blurb = Tippe höher oder tiefer, füll deinen Topf und sichere ihn, bevor ein Fehler ihn leert. Liegst nur du richtig, zählt es dreifach!
coven-help = Hilfspfote: Tippst du falsch, wird dein halber Topf für dich gesichert.
coven-row = Nr. { $row }/{ $rows }
coven-ask-all = Alle wählen geheim!
coven-card = { $number }/{ $all }
coven-aside = Für +1
coven-ask-one = { $name }: höher, tiefer oder sichern?
coven-forgiven = { $call } war falsch, ist aber verziehen.
coven-alone = +{ $points }!!
coven-wrong = Falsch
coven-saved = Glück
coven-in = Dabei
coven-out = Raus
cursed-title = Verhext
cursed-blurb = Wählt reihum eine Kerze. Der Geist pustet alle auf einer Seite davon aus. Meide die verhexte Zahl, sonst punkten alle anderen!
cursed-help = Hilfspfote: Liegst du zurück, darfst du passen. Bei der letzten Kerze geht das von selbst.
hunt-ghost = Geist { $number }/{ $all }
hide-title = Versteckspiel
hide-blurb = Reihum ist jemand die Katze und wählt geheim ein Loch. Die anderen halten je eins zu. Unentdeckt kriegst du die Bonbons im Loch. Wer die Katze findet, kriegt zwei!
hide-help = Hilfspfote: Liegst du zurück, behältst du ein Bonbon, auch wenn man dich findet.
hide-turns-left = Züge: { $count }
hide-hiding = { $name }, ab in ein Loch!
hide-close-eyes = { $name } versteckt sich. Alle anderen: Augen zu!
hide-done = Versteckt! Augen auf
hide-seek = Wo ist { $name }? Halt ein Loch zu!
hide-found = Hab dich, { $name }!
hide-unfound = { $name } kriegt die Bonbons!
watch-party-title = Nachtwache
watch-party-blurb = Fangt gemeinsam Katzen und holt Sterne. Eine Katze mit deinem Bild fängst nur du. Dicke Katzen brauchen zwei Pfoten!
watch-party-help = Hilfspfote: Deine Katzen und die dicken warten länger.
watch-party-caught = Gefangen: { $caught }/{ $cats }
watch-party-collared = Katze für { $name }
watch-party-fat = Dicke Katze
tug-title = Besenziehen
tug-blurb = Schnapp dir zuerst eine Karte, die je nach Pfeil höher oder tiefer ist als die linke, und zieh so am Besen. Ein Fehlgriff kostet einen Schritt. Mit fünf Schritten gewinnt ihr!
tug-help = Hilfspfote: Beim Schnappen hast du Vorsprung.
tug-pounce = Schnappen
tug-calls-left = Rufe: { $count }
tug-higher = Höher als { $card }!
tug-lower = Tiefer als { $card }!
tug-right = { $name } zieht!
tug-wrong = Falsche Karte, { $name }!
tug-nobody = Der Besen rührt sich nicht.
tug-level = Der Besen ist in der Mitte.
tug-lead = Mit { $steps } vorn: { $names }.
stairs-title = Kartentreppe
stairs-blurb = Legt reihum die Karte auf eine freie Stufe, vom Ass unten bis zum König oben. Füllt die Treppe und holt Sterne. Passt eine Karte nirgends, kostet das ein Leben.
stairs-help = Hilfspfote: Für dich leuchten nur gute Stufen.
stairs-step = Stufe { $number }
stairs-fits = Die Karte passt hier
stairs-does-not-fit = Die Karte passt hier nicht
stairs-number = Treppe { $number }/{ $all }
stairs-laid = Ziel { $laid }/{ $needed }
stairs-ask = { $name }, wähl eine Stufe: { $card }.
stairs-no-room = { $card } passt nirgends! Ein Leben weniger.
stairs-full = Ihr seid ganz oben!
stairs-fallen = Keine Leben mehr für diese Treppe.
bats-title = Flatterzahl
bats-blurb = Zähl die Fledermäuse, aber nicht die Geister. Wähl dann die Kerze mit dieser Zahl. Die genaue Zahl bringt zwei Punkte.
bats-help = Hilfspfote: Um eins daneben zählt wie genau richtig.
bats-flight = Flug { $number }/{ $all }
bats-count = Zähl die Fledermäuse!
bats-not-ghosts = Zähl Fledermäuse, keine Geister!
bats-ask = Wie viele? Wähl eine Kerze.
bats-answer = { $count ->
        [one] Es war { $count } Fledermaus!
       *[other] Es waren { $count } Fledermäuse!
    }
bats-result = wählt { $count }, +{ $points }
hunt-title = Geisterjagd
hunt-blurb = Der Geist steckt hinter einer Kerze. Alle wählen zugleich, und nur der Abschnitt mit dem Geist bleibt hell. Verteilt euch gut und findet ihn, bevor euch die Tipps ausgehen!
hunt-help = Hilfspfote: Deine Wahl prüft auch die Kerzen daneben.
hunt-volleys-left = Tipps: { $count }
hunt-ask = Ich bin zwischen { $low } und { $high }. Verteilt euch!
hunt-found = Erwischt! Ich war bei der { $number }!
hunt-escaped = Zu spät! Ich war bei der { $number }.
cursed-pass = Passe
cursed-hidden = Ich habe eine Zahl verhext!
cursed-ask = { $name }, wähl von { $low } bis { $high }.
cursed-ask-last = { $name }, nur die { $number } bleibt!
cursed-passed = { $name } passt.
cursed-named = { $number } ist verhext! Pech, { $name }.
cursed-others-score = Die anderen punkten.

## Nine Lives

lives-title = Neun Leben
lives-signboard = NEUN/LEBEN
lives-blurb = Steig durch neun Räume zur Lampe. Hol in jedem genug Bonbons und sammle Zauber, die sie vermehren.
lives-hint = für Tür oder Zauber
lives-moon = Mond { $moon }
lives-quiet-moon = Ruhig { $moon }
lives-moon-1-rule = Die erste Tour, ohne Extraregel.
lives-moon-2-rule = Alles kostet 1 Fisch mehr, und ab der zweiten Etage sind die Ziele höher.
lives-moon-3-rule = Wie der Mond davor. Ein Zauber zur Wahl ist verflucht, bis du so einen trägst, und die Ziele steigen weiter.
lives-moon-4-rule = Wie der Mond davor, und jeder Boss hat eine zweite Regel.
lives-moon-5-rule = Wie der Mond davor. Du trägst 1 Zauber weniger, und das letzte Ziel ist höher.
lives-locked = Gewinne zuerst Mond { $moon }.
lives-quiet = Ruhige Tour
lives-quiet-about = Keine Räume auf Zeit. Mit eigenen Bestenlisten.
lives-help-rooms = Es gibt neun Räume auf drei Etagen. Jeder ist eine kurze Runde eines Spiels, mit einem Ziel in Bonbons.
lives-help-sweets = Ein Treffer ist eine gefangene Katze, ein richtiger Tipp oder eine erratene Zahl. Er bringt Bonbons mal Faktor.
lives-help-charms = Wähl nach jedem Raum: ein Zauber oder ein Leben zurück. Zauber wirken von links nach rechts. Leg also Plus-Zauber vor Mal-Zauber.
lives-help-lives = Ziel verfehlt: 1 Leben weg. Keine drei Viertel geschafft: 2. Nicht mal die Hälfte: 3. Ohne Leben endet die Tour.
lives-help-bosses = Jede Etage endet mit einem Boss, der eine Regel bricht. Er kommt wieder, bis du gewinnst. Der letzte spielt alle Spiele der Reihe nach.
lives-help-moons = An der Lampe öffnest du den nächsten von fünf Monden, jeder mit einer Regel mehr. Danach darfst du weiter, so hoch du kommst.
lives-book = Buch
lives-charms = Zauber
lives-bosses = Bosse
lives-unmet = Das kennst du noch nicht.
lives-room = Raum { $room } von { $rooms }
lives-rooms = Räume
lives-pick-door = Wähl eine Tür
lives-boss-now = Ein Boss!
lives-boss-ahead = Boss dieser Etage ({ $game }): { $rule }
lives-target = Ziel
lives-suited = Deine Zauber dafür: { $charms }
lives-lesson-target = Hol genug Bonbons für das Ziel, sonst verlierst du Leben.
lives-lesson-twist = Jede Tür zeigt, welche deiner Zauber zu ihrem Spiel passen.
lives-lesson-boss = Ein Boss bricht eine Regel und versperrt den Weg, bis du sein Ziel schaffst.
lives-lesson-charms = Nimm einen Zauber! Er bleibt bei dir, und Treffer bringen mehr.
lives-pick-charm = Zauber wählen.
lives-take-life = Kein Zauber, dafür ein Leben
lives-take-none = Kein Zauber
lives-hand-full = Dafür ist kein Platz. Welchen Zauber gibst du ab?
lives-held = Dein Zauber wirkt in jedem Raum, zu dem er passt.
lives-order = Zauber wirken von links nach rechts. Zum Verschieben drücken.
lives-place = Stelle { $place } von { $places }
lives-count = { $sweets }/{ $target }
lives-so-far = Bonbons: { $sweets } von { $target }
lives-gain-plus = +{ $plus }×
lives-gain-times = ×{ $times }
lives-sum = { $sweets } mal { $multiplier } ist { $total }
lives-forgiven = Verziehen.
lives-target-met = Geschafft!
lives-passed = Geschafft: { $sweets } von { $target }!
lives-fell-short = Nur { $sweets } von { $target }. Du verlierst { $lives } Leben.
lives-bare = { $count ->
        [one] { $count } Treffer brachte
       *[other] { $count } Treffer brachten
    } { $sweets }
lives-won = Die Lampe leuchtet!
lives-stopped = Die Tour ist vorbei
lives-best-payment = Bester Treffer
lives-help-fish = Für das 2-, 4- und 8-Fache eines Ziels gibt es je einen Fisch. Damit kaufst du neue Zauber zur Wahl, ein Leben oder Gold, mit dem ein Zauber zweimal wirkt.
lives-help-doors = Eine Tür zeigt ihren Bonus und deine Chancen mit deinen Zaubern. Eine Spuktür hat das doppelte Ziel, und ihr Zauber ist vergoldet.
lives-boss-of-floor = Boss { $floor } ({ $game }): { $rule }
lives-every-game = Alle Spiele reihum
lives-phase = Phase { $phase } von { $phases }
lives-lesson-forecast = Jede Tür zeigt, wie weit deine Zauber dahinter wohl reichen.
lives-lesson-prize = Schaffst du das Ziel einer Tür, gewinnst du auch ihren Bonus.
lives-lesson-haunted = Eine Spuktür hat das doppelte Ziel. Schaffst du es, ist dein nächster Zauber vergoldet.
lives-lesson-gilded = Nimm einen Zauber. Er ist vergoldet und wirkt zweimal!
lives-lesson-fish = Das 2-, 4- und 8-Fache eines Ziels bringt Fische. Gib sie hier aus und nimm dann einen Zauber.
lives-safe = Sicher
lives-close = Knapp: { $lives } Leben in Gefahr
lives-out-of-reach = Zu schwer: { $lives } Leben in Gefahr
lives-forecast-coming = Moment…
lives-prize-fish = Bonus: ein Fisch
lives-prize-life = Bonus: ein Leben
lives-prize-charm = Bonus: ein Zauber mehr zur Wahl
lives-haunted = Spuk: vergoldeter Zauber
lives-next-doors = Nächste Türen:
lives-give-up = Aufgeben
lives-give-up-title = Aufgeben?
lives-give-up-question = Die Tour endet hier, und ihre Punkte zählen.
lives-fish = Fische
lives-fish-earned = Ein Fisch!
lives-next-fish = Nächster Fisch bei { $sweets }
lives-buy-offer = Neue Zauber
lives-buy-life = Ein Leben
lives-buy-gilding = Vergolden
lives-price = Preis in Fischen: { $price }. Du hast { $fish }.
lives-which-to-gild = Ein vergoldeter Zauber wirkt zweimal. Welchen vergoldest du?
lives-rare = Selten
lives-cursed = Fluch
lives-gilded = Gold
lives-idle = Er kann hier nicht wirken.
lives-asleep = Er schläft.
lives-charm-count = Sein Zähler steht auf { $count }.
lives-earned = Ertrag: { $sweets }
lives-earned-about = Ertrag: etwa { $sweets }
lives-earned-fish = Fische: { $fish }
lives-swap-close = Der Boss wäre heikel.
lives-swap-out-of-reach = Der Boss wäre zu schwer.
lives-leave-now = Gehen
lives-leave-cost = { $lives ->
        [0] Das kostet kein Leben.
       *[other] Das kostet { $lives } Leben.
    }
lives-sum-capped = { $sweets } mal { $multiplier }, begrenzt auf { $total }
lives-thousands = { $count }K
lives-millions = { $count }M
lives-room-past-lamp = Raum { $room }, über der Lampe
lives-rooms-missed = Ziele verfehlt: { $count }
lives-lamp-about = Dein Sieg ist sicher. Hör hier auf oder steig weiter, so hoch du kommst. Jedes Ziel ist dann 1,6-mal so hoch wie das letzte.
lives-finish = Fertig
lives-climb-on = Weiter hoch
lives-on-to-moon = Zu Mond { $moon }
lives-defeat = Hier war Schluss: { $room }, { $sweets } von { $target } Bonbons.
lives-new-charms = Neue Zauber
lives-new-cat = Neue Katze: { $cat }
lives-cats = Katzen
lives-collection = Sammlung
lives-book-about = Wähl etwas, um mehr zu lesen. Ein Stempel zeigt den höchsten damit gewonnenen Mond.
lives-stamp = Mond { $moon } wurde damit gewonnen.
lives-heights = Höhen
lives-heights-about = Die meisten geschafften Räume in einer Tour, bei diesem Mond.
lives-height-row = { $rank }. { $name }. Räume geschafft: { $rooms }
lives-feat-best = Gesperrt. { $what }, in einer Tour: { $part } von { $whole }.
lives-feat-sum = Gesperrt. { $what }, in allen Touren: { $part } von { $whole }.
lives-tally-bosses = Besiegte Bosse
lives-tally-height = Geschaffte Räume
lives-tally-fish = Verdiente Fische
lives-tally-successes = Treffer
lives-tally-gilded = Vergoldete Zauber
lives-tally-haunted = Geschaffte Spukräume
lives-tally-best-payment = Bonbons für einen Treffer
lives-tally-won = Entzündete Lampen
climber-sooty = Rußi
climber-sooty-rule = Beginnt mit neun Leben und ohne Zauber.
climber-marmalade = Möhre
climber-marmalade-rule = Beginnt mit der Angel, hat aber nur 6 Leben.
climber-duchess = Gräfin
climber-duchess-rule = Beginnt mit vergoldetem Wollknäuel, trägt aber 1 Zauber weniger.
climber-smudge = Klecks
climber-smudge-rule = Beginnt mit vergoldetem Wagnis, hat aber 1 Zauber weniger zur Wahl.
climber-wisp = Irrlicht
climber-wisp-rule = Beginnt mit der Aura, bekommt aber nie ein Leben zurück.
climber-patches = Flicki
climber-patches-rule = Beginnt mit dem Kürbis, aber ab der zweiten Etage sind die Ziele ein Viertel höher.

## Charms. Each has a name and one plain sentence, whose figures are those of the rules.

charm-cobweb = Netz
charm-cobweb-rule = Eine Katze in einer Ecke verdreifacht den Faktor.
charm-fishbone = Gräte
charm-fishbone-rule = Jede Katze bringt 5 Bonbons mehr.
charm-whiskers = Tasthaare
charm-whiskers-rule = Ein Fang in höchstens 0,6 Sekunden erhöht den Faktor um 3.
charm-bell = Goldglocke
charm-bell-rule = Pro sechs Katzen kommt eine Goldkatze mehr. Sie bringt 25 Bonbons.
charm-catnip = Baldrian
charm-catnip-rule = Es kommen 12 Katzen mehr, und alle bleiben länger.
charm-broom = Besen
charm-broom-rule = Die Pfote fegt die ganze Reihe, und Katzen erhöhen den Faktor um 2.
charm-lantern = Laterne
charm-lantern-rule = Augen zeigen, wo die nächste Katze kommt, und Katzen bringen 3 Bonbons mehr.
charm-ribbon = Rotes Band
charm-ribbon-rule = Deckt ein richtiger Tipp eine rote Karte auf: Faktor mal 3.
charm-crown = Krone
charm-crown-rule = Deckt ein richtiger Tipp eine Bildkarte auf: Faktor mal 5.
charm-dice = Würfel
charm-dice-rule = Tippst du bei 5, 6, 7, 8 oder 9 richtig: Faktor mal 4.
charm-bat = Fledermaus
charm-bat-rule = Ein richtiger Tipp auf Tiefer bringt 20 Bonbons mehr.
charm-spyglass = Fernrohr
charm-spyglass-rule = Jede dritte Karte liegt offen, und richtige Tipps erhöhen den Faktor um 2.
charm-horseshoe = Hufeisen
charm-horseshoe-rule = Liegt die Karte höchstens 2 daneben, stimmt jeder Tipp. Richtige bringen 5 Bonbons mehr.
charm-sleeve = Ass im Ärmel
charm-sleeve-rule = Du hast 8 Karten mehr zum Tippen.
charm-sock = Socke
charm-sock-rule = Der Geist sagt gerade oder ungerade, und Zahlen bringen 20 Bonbons mehr.
charm-planchette = Geisterbrett
charm-planchette-rule = Um 1 daneben gilt als richtig, und Zahlen erhöhen den Faktor um 2.
charm-wick = Docht
charm-wick-rule = Jeder übrige Versuch erhöht den Faktor um 2.
charm-teacup = Tasse
charm-teacup-rule = Der Geist versteckt 2 Zahlen mehr.
charm-eye = Zauberauge
charm-eye-rule = Errätst du eine Zahl in höchstens 3 Versuchen: Faktor mal 3.
charm-matchbox = Zündholz
charm-matchbox-rule = Du hast 2 Versuche mehr, und jeder übrige bringt 8 Bonbons.
charm-pumpkin = Kürbis
charm-pumpkin-rule = Erhöht jeden Faktor um 1.
charm-star = Glücksstern
charm-star-rule = Bei jedem fünften Treffer in Folge: Faktor mal 4.
charm-plaster = Pflaster
charm-plaster-rule = Die ersten 3 Fehler in einem Raum beenden deine Serie nicht.
charm-yarn = Wollknäuel
charm-yarn-rule = Erhöht den Faktor ab 3 Treffern in Folge um 1, ab 6 um 2.
charm-halo = Aura
charm-halo-rule = Verdoppelt den Faktor bis zu deinem ersten Fehler im Raum.
charm-garlic = Knoblauch
charm-garlic-rule = Erhöht den Faktor gegen einen Boss um 2.
charm-spring = Feder
charm-spring-rule = Beim ersten Treffer nach einem Fehler: Faktor mal 5.
charm-toadstool = Giftpilz
charm-toadstool-rule = Erhöht den Faktor um 1 für jeden Raum, den du mit ihm ohne Fehler spielst.
charm-snail = Schnecke
charm-snail-rule = Erhöht den Faktor um 1 für jeden Boss, den du mit ihr besiegst.
charm-gravestone = Grabstein
charm-gravestone-rule = Erhöht den Faktor um 1 für jedes Leben, das dir fehlt.
charm-hourglass = Sanduhr
charm-hourglass-rule = Jeder übrige Versuch im letzten Zahlenraum bringt 2 Katzen mehr.
charm-mouse = Maus
charm-mouse-rule = Je 2 Fänge im letzten Katzenraum bringen 1 Karte mehr zum Tippen.
charm-compass = Kompass
charm-compass-rule = Verdoppelt den Faktor, wenn der letzte Raum ein anderes Spiel war.
charm-mirror = Spiegel
charm-mirror-rule = Kopiert den Zauber links von ihm.
charm-keys = Schlüssel
charm-keys-rule = Erhöht den Faktor um 1 für jeden Zauber, der davor wirkt.
charm-skull = Fluchschädel
charm-skull-rule = Verdoppelt den Faktor, aber du verlierst dreimal so viele Leben.
charm-thorn = Fluchdorn
charm-thorn-rule = Verdoppelt den Faktor, aber Katzen sind flinker, gleicher Wert verliert, und 1 Versuch fällt weg.
charm-longshot = Wagnis
charm-longshot-rule = Zeigt die Chancen, und ein richtiger Tipp bei unter 40% erhöht den Faktor um 15.
charm-ladder = Leiter
charm-ladder-rule = Jedes richtige Höher seit deinem letzten Tiefer erhöht den Faktor um 1.
charm-seesaw = Wippe
charm-seesaw-rule = Tippst du anders als zuletzt und liegst richtig: Faktor mal 3.
charm-bait = Köder
charm-bait-rule = Ist die letzte Katze entwischt, erhöht ein Fang den Faktor um 7.
charm-cushion = Kissen
charm-cushion-rule = Fängst du eine Katze in ihren letzten 0,3 Sekunden: Faktor mal 3.
charm-drum = Trommel
charm-drum-rule = Triff ein leeres Loch, während eine Katze da ist, und sie bringt 12 Bonbons mehr.
charm-ember = Letzte Glut
charm-ember-rule = Errätst du eine Zahl im allerletzten Versuch: Faktor mal 5.
charm-snuffer = Löschhut
charm-snuffer-rule = Jeder Versuch bei einer Kerze, die schon aus ist, erhöht den Faktor dieser Zahl um 5.
charm-ivy = Efeu
charm-ivy-rule = Mit jedem „zu klein“ bringt diese Zahl 30 Bonbons mehr.
charm-rod = Angel
charm-rod-rule = Jedes geschaffte Ziel bringt einen Fisch.
charm-fishbowl = Fischglas
charm-fishbowl-rule = Erhöht den Faktor um 1 für jeden Fisch, den du in den Raum mitbringst, höchstens um 5.
charm-gull = Möwe
charm-gull-rule = Frisst an jeder Tür einen Fisch und erhöht den Faktor um 3, wenn sie satt ist.

## Rooms and bosses

twist-patch = Kürbisfeld
twist-patch-rule = 24 Katzen, je 5 Bonbons.
twist-stampede = Ansturm
twist-stampede-rule = 32 flinkere Katzen.
twist-impostors = Schwindler
twist-impostors-rule = Mit jeder Katze kommt ein Kürbis. Pfoten weg!
twist-gold-rush = Goldrausch
twist-gold-rush-rule = Die Katzen sind flinker, und jede sechste ist golden.
twist-table = Hexentisch
twist-table-rule = 16 Karten, 10 Bonbons pro richtigem Tipp.
twist-no-ties = Ungleich
twist-no-ties-rule = 16 Karten, gleich ist falsch.
twist-long-game = Marathon
twist-long-game-rule = 20 Karten, du siehst die Chancen.
twist-high-society = Feine Leute
twist-high-society-rule = 16 Karten, von 7 bis König.
twist-seance = Spuk
twist-seance-rule = 4 Zahlen, je 30 Bonbons.
twist-stingy = Geiziger Geist
twist-stingy-rule = 4 Zahlen mit nur je 4 Versuchen.
twist-whispers = Geflüster
twist-whispers-rule = 6 Zahlen von 1 bis 7 mit je 3 Versuchen.
twist-patient = Netter Geist
twist-patient-rule = 3 Zahlen mit je 7 Versuchen.
boss-fog = Nebel
boss-fog-rule = Er verdeckt die mittlere Reihe.
boss-pumpkins = König Kürbis
boss-pumpkins-rule = Mit jeder Katze kommen zwei Kürbisse.
boss-headless = Ritter Kopflos
boss-headless-rule = Sein Stapel hat keine Bildkarten.
boss-magpie = Die Elster
boss-magpie-rule = Sie stiehlt 4 deiner 16 Karten.
boss-frost = Herr Frost
boss-frost-rule = Er sagt nur: wärmer oder kälter als dein letzter Versuch.
boss-jester = Der Narr
boss-jester-rule = Er darf bei jeder Zahl einmal lügen.
boss-owl = Die Eule
boss-owl-rule = Sie beendet den Raum, wenn 3 Katzen entwischt sind.
boss-spider = Die Spinne
boss-spider-rule = Jeder falsche Tipp kostet dich 1 Karte mehr.
boss-mummy = Die Mumie
boss-mummy-rule = Du hast 6 Versuche, und bei jeder weiteren Zahl 1 weniger.
boss-sandman = Sandmann
boss-sandman-rule = Dein Zauber ganz links schläft.
boss-toad = Die Kröte
boss-toad-rule = Mal-Zauber werden zu Plus-Zaubern: Aus ×3 wird +2.
boss-miser = Der Geizhals
boss-miser-rule = Kein Treffer bringt mehr als ein Zehntel des Ziels.

## Painted signs, which `scripts/assets` letters. Capitals, with a / where the line breaks.

sign-cat = FANG DIE/KATZE
sign-cards = HÖHER ODER/TIEFER
sign-number = WELCHE/ZAHL?
sign-night = HEXEN-/STUNDE
sign-number-title = WELCHE ZAHL?
sign-card-letters = A B D K

## The desktop entry and the store description

package-kind = Arcade-Spiel
package-summary = Drei schnelle Retro-Spiele zu Halloween
package-keywords = Halloween;Katze;Karten;Zahl;Retro;Party;
package-about = Drei schnelle Spiele in Halloween-Pixelgrafik, für Maus, Tastatur, Pad oder Touchscreen. Punkte und Replays bleiben auf deinem Computer.
package-cat = Fang die Katze: Schnapp jede Katze, bevor sie weg ist
package-cards = Höher oder tiefer: Tippe die nächste Karte, allein oder gegen die Hexe
package-number = Welche Zahl?: Finde die Zahl des Geistes, solange du Versuche hast
package-party = Partynacht: Alle drei Spiele für zwei bis vier Leute auf einem Sofa
package-lives = Neun Leben: Steig auf den Leuchtturm, mit Zaubern, die die Regeln ändern
