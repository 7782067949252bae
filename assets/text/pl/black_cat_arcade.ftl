### Model-made, and not yet checked by a native speaker.
###
### Glossary: round = runda; streak = seria; pot = pula; bank = brać pulę; call = typ, typować;
### right call = trafienie; wrong call = pudło; tie = remis; guess, attempt = próba; secret = sekret;
### sweets = cukierki; charm = amulet; multiplier = mnożnik; success = sukces; target = cel;
### room = sala; door = drzwi; floor = piętro; boss = boss; moon (a level) = faza; seat = miejsce;
### ticket = bilet; look = ozdoba; goal = zadanie; paw = łapka; swipe = pacnąć; hole = nora;
### leaderboard = ranking; replay = powtórka; Novice, Witch, Crone = Adeptka, Wiedźma, Jędza.
### The player is addressed in the present tense or impersonally, since the past tense has a gender.

## Everywhere

language-name = Polski
arcade-title = Black Cat Arcade
percent = { $percent }%
ordinal = { $number }.
month = { $month ->
        [1] Styczeń
        [2] Luty
        [3] Marzec
        [4] Kwiecień
        [5] Maj
        [6] Czerwiec
        [7] Lipiec
        [8] Sierpień
        [9] Wrzesień
        [10] Październik
        [11] Listopad
       *[12] Grudzień
    }
month-short = { $month ->
        [1] sty
        [2] lut
        [3] mar
        [4] kwi
        [5] maj
        [6] cze
        [7] lip
        [8] sie
        [9] wrz
        [10] paź
        [11] lis
       *[12] gru
    }
weekday = { $weekday ->
        [1] Poniedziałek
        [2] Wtorek
        [3] Środa
        [4] Czwartek
        [5] Piątek
        [6] Sobota
       *[7] Niedziela
    }
weekday-short = { $weekday ->
        [1] Pn
        [2] Wt
        [3] Śr
        [4] Cz
        [5] Pt
        [6] So
       *[7] Nd
    }
date-long = { weekday }, { day-and-month } { $year }
date-short = { $day } { month-short } { $year }
day-and-month = { $day } { $month ->
        [1] stycznia
        [2] lutego
        [3] marca
        [4] kwietnia
        [5] maja
        [6] czerwca
        [7] lipca
        [8] sierpnia
        [9] września
        [10] października
        [11] listopada
       *[12] grudnia
    }
month-and-year = { month } { $year }
dismiss = Ukryj komunikat
back = Wróć
points = { $points } { $points ->
        [one] punkt
        [few] punkty
       *[many] punktów
    }
on = Wł.
off = Wył.
step-down = { $name }: mniej
step-up = { $name }: więcej
named-value = { $name } { $value }
tap = Stuknij
click = Kliknij
chosen = Wybrano. { $detail }

## Catch the Black Cat

cat-place = { $hole ->
        [0] Lewa góra
        [1] Góra
        [2] Prawa góra
        [3] Lewo
        [4] Środek
        [5] Prawo
        [6] Lewy dół
        [7] Dół
       *[8] Prawy dół
    }
cat-slowest = Najwolniej szło ci przy { $hole ->
        [0] lewej górnej
        [1] górnej
        [2] prawej górnej
        [3] lewej
        [4] środkowej
        [5] prawej
        [6] lewej dolnej
        [7] dolnej
       *[8] prawej dolnej
    } norze.
cat-miss = Pudło
cat-splat = Plask!
cat-hole-top-left = Lewa górna nora
cat-hole-top = Górna nora
cat-hole-top-right = Prawa górna nora
cat-hole-left = Lewa nora
cat-hole-centre = Środkowa nora
cat-hole-right = Prawa nora
cat-hole-bottom-left = Lewa dolna nora
cat-hole-bottom = Dolna nora
cat-hole-bottom-right = Prawa dolna nora
cat-hint-point = kota, zanim się schowa
cat-hint-keys = pacnij norę z kotem
cat-hint-hold = Trzymaj
cat-hint-stick = gałkę
cat-hint-dpad = lub krzyżak
cat-hint-aim = w stronę kota,
cat-hint-swipe = pacnij
cat-help-catch = Z nory wyskakuje kot. Pacnij go, zanim się schowa, a zdobędziesz punkt.
cat-help-aim = Gdy pacniesz pustą norę, łapka na chwilę zdrętwieje. Najpierw celuj!
cat-help-ties = Przy remisie wygrywa łapka, która mniej pudłuje, a potem ta szybsza.
cat-title = Złap czarnego kota
cat-easy = Łatwy
cat-easy-blurb = 30 sekund, a co sekundę nowy kot.
cat-easy-help = Masz 30 sekund. Co sekundę wyskakuje nowy kot: razem 30 kotów.
cat-hard = Trudny
cat-hard-blurb = 20 sekund i dużo szybsze koty.
cat-hard-help = Masz 20 sekund. Co 0,7 sekundy wyskakuje nowy kot: razem 29.
cat-midnight = Północ
cat-midnight-blurb = Bez zegara, trzy życia i coraz szybsze koty.
cat-midnight-help = Pacnij każdego kota. Są coraz szybsze, a potem bywają dwa naraz.
cat-help-lives = Masz trzy życia. Każdy kot, który ucieknie, zabiera jedno.
cat-help-decoy = Nie ruszaj dyń! Pacnięcie dyni kosztuje życie.
cat-help-golden = Kot to 1 punkt. Rzadki złoty kot to aż 5.
cat-help-multiplier = Co 10 kotów z rzędu rośnie mnożnik. Każdy błąd go kasuje.
cat-plain = Kot
cat-golden = Złoty kot
cat-decoy = Dynia
cat-escaped = Ucieczki
lives = Życia
cat-multiplier = Mnożnik
cat-result-none = Tym razem bez kotów
cat-result-flawless = Mrrrucząco!
cat-result-long-night = Co za noc!
cat-result-night = Koniec nocy
cat-result-most = Udane łowy!
cat-result-few = Zwinne te koty!
cat-millis = { $millis } ms
cat-caught = Złapane
cat-accuracy = Celność
cat-median-reaction = Typowy refleks
cat-best-reaction = Najlepszy czas
cat-paw-first = Łapka potrzebuje około { $millis } ms. Dasz radę szybciej?
cat-paw-usual = Łapka była tak szybka jak zwykle.
cat-paw-quicker = Łapka była o { $millis } ms szybsza niż zwykle.
cat-paw-slower = Łapka była o { $millis } ms wolniejsza niż zwykle.
cat-call-golden = Złoty, { $place }
cat-call-decoy = Dynia, { $place }
cat-life-lost = Minus życie
cat-time-up = Koniec!
cat-coach-point = kota!
coach-press = Wciśnij
cat-coach-and = i wciśnij
cat-practice = Kot na próbę: { $place }

## Higher or Lower

card-name = { $rank ->
        [1] as
        [2] dwójka
        [3] trójka
        [4] czwórka
        [5] piątka
        [6] szóstka
        [7] siódemka
        [8] ósemka
        [9] dziewiątka
        [10] dziesiątka
        [11] walet
        [12] dama
       *[13] król
    } { $suit ->
        [0] trefl
        [1] karo
        [2] kier
       *[3] pik
    }
cards-reshuffled = Potasowane
cards-higher = Wyżej
cards-lower = Niżej
cards-bank = Bierz
cards-skip = Pomiń resztę
cards-hint-point = i typuj następną kartę: wyżej czy niżej
cards-hint-point-bank = i typuj następną kartę albo bierz pulę
cards-hint-next = Następna karta:
cards-hint-higher = wyżej
cards-hint-lower = niżej
cards-hint-bank = bierz
cards-help-call = Następna karta będzie wyższa czy niższa? As jest najniższy, a król najwyższy.
cards-help-streak = Trafienie daje punkt. Pudło cofa cię do 0.
cards-help-finish = Wciśnij „Koniec”, kiedy chcesz. Twój wynik to najdłuższa seria.
cards-help-stakes = Typuj następną kartę: wyżej czy niżej. As jest najniższy, a remis wygrywa.
cards-help-pot = Trafienia z rzędu dodają do puli 1, potem 2, potem 3. Bierz ją, a będzie twoja.
cards-help-patterns = Para dodaje 3, trzy karty w kolorze dodają 5, a strit (np. 4-6-5) aż 10.
cards-help-turns = Pudło kosztuje pulę i jedno z 3 żyć. Pudło lub wzięcie puli kończy twoją kolej.
cards-help-witch = Zbierz z jednej talii więcej niż ona. Wynik to twoja przewaga. „Stop” poddaje mecz.
cards-rivals = Mecz
cards-title = Wyżej czy niżej
cards-classic = Klasyka
cards-classic-blurb = Cała talia. Ile razy z rzędu trafisz?
cards-classic-help = Remis wygrywa. Gdy 52 karty się skończą, są tasowane od nowa.
cards-easy = Łatwy
cards-easy-blurb = Tylko od asa do dziesiątki. Widać szanse.
cards-easy-help = Następna karta będzie wyższa czy niższa? Najniższy jest as, najwyższa dziesiątka.
cards-help-odds = Remis wygrywa. Może wypaść każda karta, a ty widzisz swoje szanse.
cards-hard = Trudny
cards-hard-blurb = Remis przegrywa, a im dłuższa seria, tym mniej czasu.
cards-hard-help = Trafienie daje punkt. Pudło lub remis cofa cię do 0.
cards-help-clock = Masz 5 sekund na ruch i o pół sekundy mniej za każde 3 punkty.
cards-help-slow = Spóźnienie liczy się jak pudło. Dwa z rzędu kończą rundę.
cards-stakes = Stawka
cards-stakes-blurb = Trzy życia, jedna talia. Powiększaj pulę i bierz ją w porę.
cards-help-lives = Pudło kosztuje pulę i jedno z twoich 3 żyć.
cards-help-one-pass = Grasz jedną talią, tylko raz. Gdy się skończy, pula jest twoja.
cards-versus-novice = Z Adeptką
cards-versus-novice-blurb = Stawka z młodą wiedźmą, która dopiero się uczy.
cards-versus-witch = Z Wiedźmą
cards-versus-witch-blurb = Stawka z Wiedźmą, która gra równo i spokojnie.
cards-versus-crone = Z Jędzą
cards-versus-crone-blurb = Stawka ze starą wiedźmą, która liczy każdą kartę.
cards-versus-friend = Pojedynek
cards-versus-friend-blurb = Stawka dla dwóch osób, na zmianę. Poza rankingiem.
cards-help-friend = Macie jedną talię. Wygrywa ten, kto zbierze więcej.
cards-face-up = Karta: { $card }
cards-pair = Para
cards-flush = Kolor
cards-run = Strit
cards-you = Ty
cards-novice = Adeptka
cards-crone = Jędza
cards-witch = Wiedźma
cards-your-turn = Twoja kolej.
cards-their-turn = Teraz { $name }.
cards-right = { $call }? Tak jest! +{ $points }
cards-right-plain = { $call }? Tak jest!
cards-wrong = { $call }? Pudło.
cards-wrong-pot = { $call }? Pudło. Pula ({ $lost }) przepada.
cards-wrong-streak = { $call }? Pudło. Seria ({ $lost }) przepada.
cards-too-slow = Za wolno!
cards-banked = Wzięto { $points }.
cards-seat-news = { $name }: { $news }
cards-pot = Pula
part-of-whole = { $part } z { $whole }
cards-right-calls = Trafienia
cards-biggest-bank = Najlepsza pula
cards-patterns = Układy
cards-result-haul = Co za łup!
cards-result-no-lives = Koniec żyć
cards-result-banked = Pula w kieszeni
cards-result-streak = Co za seria!
cards-result-some = Nieźle!
cards-result-none = Tym razem bez punktów
cards-result-draw = Remis!
cards-result-beat = { $witch } pokonana!
cards-result-beaten = { $witch } wygrywa
cards-result-forfeit = Poddajesz mecz
cards-result-winner = { $name } wygrywa!
cards-result-given-up = Mecz poddany
cards-your-skill = Twój typ był tym pewniejszym { $count } { $count ->
        [one] raz
       *[other] razy
    } na { $calls }.
cards-their-skill = { $name }: pewniejszy typ { $count } { $count ->
        [one] raz
       *[other] razy
    } na { $calls }.
cards-unlucky = Pech! Było { $percent }% szans, a tu { $card }.
cards-next = Dalej
cards-left = { $count } szt.
cards-face-down = Następna karta jest zakryta
cards-deck = Kart w talii: { $count }
cards-trail = Wcześniej: { $cards }
cards-question = Wyżej czy niżej?
cards-rival-lives = { $name }, życia: { $count }
cards-pattern-bonus = { $pattern } +{ $bonus }
cards-pattern-made = { $pattern }, jest
cards-ties-win = Remis: OK
cards-ties-lose = Remis: źle
cards-order-kings = As najniżej, król najwyżej
cards-order-tens = As najniżej, dziesiątka najwyżej
cards-order-from = Karty od { $rank } do króla
cards-foreseen = Dalej: { $card }
cards-ranks-left = { $order }. Ile których zostało, od asów w górę: { $counts }
cards-coach-higher = Niska karta! Następna będzie raczej wyższa.
cards-coach-lower = Wysoka karta! Następna będzie raczej niższa.

## Goals and rewards

reward-hat-bow = Kokarda
goal-hat-bow = Złap pierwszego kota
reward-paw-ginger = Ruda łapka
goal-paw-ginger = Złap łącznie 200 kotów
reward-hat-pumpkin = Czapka-dynia
goal-hat-pumpkin = Złap 5 złotych kotów, na przykład w trybie Północ
reward-paw-bone = Koścista łapka
goal-paw-bone = Złap wszystkie koty bez pudła (Trudny)
reward-hat-crown = Korona
goal-hat-crown = Wytrwaj 150 s w trybie Północ
reward-back-web = Pajęcze karty
goal-back-web = Traf raz w kartach
reward-back-moon = Nocne karty
goal-back-moon = Traf w kartach 8 razy z rzędu
reward-back-bats = Nietoperze
goal-back-bats = Zbierz 50 w jednej rundzie Stawki
reward-hat-witch = Tiara wiedźmy
goal-hat-witch = Wygraj mecz z dowolną wiedźmą
reward-scene-menu-blood = Krwawa noc
goal-scene-menu-blood = Pokonaj Jędzę 10 razy
reward-flame-blue = Modry ognik
goal-flame-blue = Podaj liczbę
reward-flame-green = Zielony ognik
goal-flame-green = Odkryj pięć sekretów w jednej rundzie
reward-hat-top = Cylinder
goal-hat-top = Odkryj 10 sekretów (Trudny)
reward-paw-ghost = Łapka ducha
goal-paw-ghost = Przejrzyj 5 kłamstw ducha
reward-scene-menu-aurora = Zorza
goal-scene-menu-aurora = Odkryj pięć sekretów w jednej rundzie Kłamcy
reward-hat-keeper = Latarnik
goal-hat-keeper = Pokonaj bossa
reward-hat-lamp = Lampa
goal-hat-lamp = Zapal lampę
reward-hat-moon = Księżyc
goal-hat-moon = Wygraj piątą fazę

## The desktop

failure-box = Trzeba zamknąć grę: { $cause }
failure-no-display = nie ma ekranu, na którym można otworzyć okno. Uruchom grę z pulpitu (X11 lub Wayland) albo zagraj w tym terminalu: `black-cat-arcade text`.
failure-no-library = brakuje biblioteki systemowej. W Debianie lub Ubuntu: `sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1`.
failure-no-driver = nie znaleziono sterownika grafiki. Zainstaluj lub zaktualizuj sterownik Vulkan, OpenGL, Metal lub DirectX 12 (w Debianie lub Ubuntu: `sudo apt install libegl1 libgl1-mesa-dri`) albo zagraj w terminalu: `black-cat-arcade text`.
failure-display = ekran lub jego sterownik przestał działać. { $saved }
failure-saved = Runda jest zapisana: uruchom grę ponownie, aby grać dalej.
failure-unsaved = Ostatnie rundy mogły się nie zapisać.
failure-cause = Przyczyna: { $cause }
failure-report = Raport jest w { $path }
failure-crash = przepraszamy, coś poszło nie tak. { $saved } { $report }
copied = Skopiowano do schowka.
not-copied = Nie udało się skopiować: { $cause }.
nothing-to-paste = W schowku nie ma tekstu.
opened = Otwarto poza grą.
not-opened = Żaden program nie otwiera { $target }
nothing-chosen = Nie wybrano pliku.
or-drop-file = { $status } Możesz też upuścić go na to okno.
screensaver-reason = Trwa gra
list = { $first }, { $next }
sentences = { $first }. { $next }

## What Number?

number-lit = Płonie
number-dim = Przygasa
number-out = Zgasła
number-field = Twoja liczba
number-guess = Zgaduj
number-next = Nowa liczba
number-hint-dpad = Krzyżak
number-hint-point-candle = świeczkę, aby zgadnąć liczbę ducha
number-hint-point-digits = cyfry swojej liczby, a potem „Zgaduj”
number-hint-type = Wpisz liczbę, potem
number-hint-to-guess = i gotowe
number-hint-pick-candle = wskaż świeczkę,
number-hint-guess = zgaduj
number-hint-pick-digits = wybierz cyfry, potem „Zgaduj”
number-help-hint = Po każdej nieudanej próbie duch mówi, czy to za dużo, czy za mało.
number-help-run = Odkryj do pięciu liczb z rzędu. Przy remisie wygrywa ten, kto zużyje mniej prób.
number-title = Jaka liczba?
number-classic = Klasyka
number-classic-blurb = Odkryj liczbę od 1 do 20 w pięciu próbach.
number-little = Do 10
number-little-blurb = Odkryj liczbę od 1 do 10. Pomogą ci kropki.
number-help-range = Duch chowa liczbę od 1 do { $top }. Masz { $guesses } { $guesses ->
        [one] próbę
        [few] próby
       *[many] prób
    }, aby ją odkryć.
number-help-candles = Każda liczba to świeczka. Gaśnie, gdy nie może już być sekretem.
number-hard = Trudny
number-hard-blurb = Odkryj liczbę od 1 do 100 w siedmiu próbach.
number-help-bar = Pasek kurczy się i pokazuje, gdzie może być sekret. Celuj w środek!
number-liar = Kłamca
number-liar-blurb = Od 1 do 20 w siedmiu próbach, ale duch może raz skłamać.
number-help-lie = Przy każdej liczbie może raz skłamać! Ale gdy zgadniesz, zawsze to przyzna.
number-help-dim = Świeczka przygasa, gdy przeczy jej jedna odpowiedź, a gaśnie, gdy dwie.
number-riddle = Mam liczbę od { $low } do { $high }.
number-riddle-liar = Mam liczbę od { $low } do { $high }. Mogę raz skłamać!
number-progress = Liczba { $place } z { $all }
number-too-low = { $guess } to za mało.
number-too-high = { $guess } to za dużo.
number-right = Tak, to { $guess }!
number-wrong = To nie { $guess }.
number-warmer = { $guess }? Cieplej.
number-colder = { $guess }? Zimniej.
number-riddle-odd = { $riddle } Nieparzystą.
number-riddle-even = { $riddle } Parzystą.
number-secret-out = Ten sekret już się wydał.
number-secret-hidden = Najpierw odkryj tę liczbę.
number-empty = Nic nie wpisano.
number-not-a-number = To nie jest liczba.
number-not-whole = Bez ułamków.
number-out-of-range = To poza zakresem.
number-tried = Liczba { $guess } już była.
number-refused = { $cause } Wybierz liczbę od 1 do { $top }.
number-attempts = Zostało prób
number-result-secret = To wciąż sekret
number-result-all = Brawo! Cała piątka!
number-result-found = Brawo! To liczba { $secret }
number-result-missed = To była liczba { $secret }
number-found = Odkryte sekrety
number-guesses = Wszystkie próby
number-lie = Kłamstwem była { $place }. odpowiedź, ta o liczbie { $guess }.
number-no-lie = Tym razem duch nie skłamał.
number-lucky = Wybór { $guess } był ryzykowny, ale masz szczęście!
number-gamble = Wybór { $guess } był ryzykowny. Pewną wygraną dawało { $safe }.
number-skill = Po każdej próbie wygrana była pewna. To jest talent!
number-so-far = Dotąd: { $answers }
number-range = Od { $low } do { $high }
number-no-attempts = Koniec prób. To była liczba { $secret }.
terminal-again = Play again? (y/n)
terminal-thanks = Thanks for playing!
terminal-prompt = Attempts left { $attempts }. Your guess:
number-coach-type = Celuj w środek: wpisz { $number }, potem
number-coach-keypad = Celuj w środek: { $number }, potem „Zgaduj”
number-coach-candle = środkową świeczkę, { $number }
number-coach-pad = Wskaż środkową świeczkę, { $number }, i wciśnij

## Keys and buttons

action-up = Góra
action-down = Dół
action-left = Lewo
action-right = Prawo
action-next = Następne pole
action-confirm = Wybierz
action-back = Wróć
action-pause = Pauza
binding-no-action = { $id } to nie akcja; dostępne są: { $known }
binding-no-key = { $name } to nie klawisz, taki jak H, KeyQ, ArrowUp lub Space
binding-no-button = { $name } to nie przycisk pada, taki jak South, DPadUp lub Start
key-escape = Esc
key-enter = Enter
key-numpad = Num { $key }
key-space = Spacja
key-tab = Tab
key-backspace = Backspace
key-up = Góra
key-down = Dół
key-left = Lewo
key-right = Prawo
pad-a = A
pad-b = B
pad-x = X
pad-y = Y
pad-cross = Krzyżyk
pad-circle = Kółko
pad-square = Kwadrat
pad-triangle = Trójkąt
pad-south = Dolny
pad-east = Prawy
pad-west = Lewy
pad-north = Górny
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
pad-up = Krzyżak góra
pad-down = Krzyżak dół
pad-left = Krzyżak lewo
pad-right = Krzyżak prawo
pad-start = Start
pad-select = Select
controls-by-key = { $action }, klawiatura
controls-by-pad = { $action }, pad
controls-either = { $one } lub { $other }
controls-unset = Brak
controls-everywhere = Wszędzie
controls-reset-title = Przywrócić?
controls-reset-question = Wszystkie klawisze i przyciski będą takie jak na początku.
controls-reset = Przywróć
controls = Sterowanie
rebind-key = { $action }: wciśnij klawisz.
rebind-button = { $action }: wciśnij przycisk pada.
rebind-unchanged = { $action }: bez zmian.
rebind-needed = „{ $other }” ma tylko to i tego potrzebuje. { $action }: bez zmian.
rebind-set = { $action }: ustawiono.
rebind-displaced = { $action }: ustawiono. To było zajęte, więc zmieniono też: { $others }.
controls-were-reset = Przywrócono domyślne sterowanie.
action-repeat = Powtórz
action-leave = Wyjdź z sali

## Saved data

records-unreadable = Nie można odczytać wyników: { $cause }.
saving-works = Zapis znowu działa.
fault-gone = plik zniknął
fault-damaged = plik jest uszkodzony
fault-in-use = plik jest uszkodzony i wciąż otwarty w innej kopii gry
fault-newer = plik pochodzi z nowszej wersji gry
fault-full = dysk jest pełny
fault-read-only = folder lub plik jest tylko do odczytu
fault-busy = inny program używa tego pliku
store-trouble = Zapis do { $path } nie działa: { $cause }.
fault-cannot-open = nie można otworzyć pliku, może brakuje uprawnień
fault-disk-error = dysk zgłasza błąd i może być pełny
fault-in-the-way = w miejscu folderu jest plik
store-bad-rows = Niektóre wpisy w { $path } nie mają sensu, więc je pominięto.
name-empty = Imię musi mieć co najmniej jeden znak.
name-control = Imię nie może mieć tabulatorów, końców linii ani znaków sterujących.
name-long = Limit znaków w imieniu to { $most }, a to imię ma ich { $length }.
name-accents = To imię ma za dużo akcentów lub łączonych symboli.
player-number = Gracz { $number }
name-taken = Jest już gracz o imieniu { $name }.
players-unreadable = Nie można odczytać graczy: { $cause }.
store-damaged = Plik { $path } był uszkodzony. Odłożono go jako { $kept }.
store-missing = Brakowało pliku { $path }.
store-restored = Przywrócono ostatnią kopię zapasową ({ $time }).
store-afresh = Nie było kopii zapasowej, więc wyniki liczą się od nowa.
store-newer = Plik { $path } pochodzi z nowszej wersji gry i pozostał nietknięty. Możesz grać, ale ta wersja nic nie zapisze.
store-backup-failed = Nie udało się zrobić kopii { $path }: { $cause }.
fault-crashed = doszło do awarii
store-replaced = Plik { $path } podmieniono spoza gry. Gra używa teraz nowego.

## The Witching Hour

calendar-unfinished = Przerwana
previous-month = Poprzedni miesiąc
next-month = Następny miesiąc
calendar-played = Rozegrane noce w miesiącu: { $nights }
calendar = Kalendarz
night-next = Dalej
night-see = Wynik nocy
night-next-player = Następny gracz
night-next-player-about = Kto teraz zagra dzisiejsze rundy?
night-shared = { arcade-title }, { night-title }, { $date }: { $total }
night-shared-slowed = { night-shared } w tempie { $speed }%
night-unplayed = nie grano
night-leg = { $round }: { $points }
night-total = Twoja noc: { $points }
night-about = Trzy krótkie rundy, tej nocy takie same dla wszystkich. Masz jedno podejście na punkty.
night-play = Graj
night-copy = Kopiuj wynik
night-last = Wczoraj
night-title = Godzina duchów
night-slowed-board = Ranking w tempie { $speed }%
night-watch = Obejrzyj: { $name }, { $game }
night-row = { $rank }. { $name }, { $points }

## Other screens

cancel = Anuluj
credits-link = { $licence }. Otwiera { $address }
credits-own = { arcade-title } { $version }. Gra ma własny kod, grafikę i muzykę, na licencji { $licence }. Każdy wiersz poniżej otwiera się w przeglądarce.
credits-translations = Tłumaczenia wykonał model AI. Nie sprawdzili ich jeszcze native speakerzy.
credits-home = Strona gry
credits-source = Kod źródłowy
credits-fonts = Fonty
credits-libraries = Biblioteki
credits = O grze
feedback-about = To, co napiszesz, trafi do pliku wraz z wersją gry, nazwą systemu i ostatnią rundą. Nic nie jest wysyłane.
feedback-bug = Zgłoś błąd
feedback-bug-title = Opis błędu
feedback-idea = Podaj pomysł
feedback-idea-title = Pomysł
feedback-folder = Otwórz folder
feedback-online = Zgłoś w sieci
saved-as = Zapisano jako { $path }
feedback = Uwagi
feedback-empty = Najpierw coś napisz.
not-saved-in = Nie udało się zapisać w { $folder }: { $cause }.
feedback-saved = Zapisano. Dzięki!
keyboard-pages =
    aąb 1234567890aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż-'.,
    àéñ àáâãäåæçèéêëìíîïñòôõöøœùúûüýßčřšşžğı
    абв абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґўјљ
    ?!+ ?!+=:;()/&@#%*_"<>[]
keyboard-capitals = Duże
keyboard-other = Inne litery
erase = Usuń
keyboard-paste = Wklej
previous-game = Poprzednia gra
next-game = Następna gra
previous-mode = Poprzedni tryb
next-mode = Następny tryb
leaderboard-fresh-only = Nie ma tu rund z kodu ani z Godziny duchów, bo ich przebieg można znać wcześniej.
leaderboard-unreadable = Nie można odczytać rankingu: { $cause }.
leaderboard-empty = Ranking jest jeszcze pusty. Idź obudzić kota!
leaderboard-speed = Tempo { $speed }%
leaderboard-rules = Zasady { $version }
earlier-rules = Tu obowiązuje starsza wersja zasad.
leaderboard-everyone = Wszyscy
leaderboard-own = Tylko ja
leaderboard = Ranking
leaderboard-row = { $rank }. { $name }, { $score }, { $date }
leaderboard-watch = Obejrzyj tę rundę
leaderboard-rounds = Rundy
leaderboard-average = Ostatnio średnio
leaderboard-recent = Ostatnie wyniki, od najstarszego: { $scores }
menu-play = Graj!
menu-best = Rekord { $score }
continue = Kontynuuj
menu-continue = Kontynuuj: { $round }
menu-to-play = i graj
menu-pick = automat i graj
menu-playing-as = Grasz jako { $name }
quit = Wyjdź
code-title = Kod wyzwania
more-code = Wpisz kod
more-code-about = Zagraj czyjąś rundę i pobij wynik.
replays-title = Powtórki
more-replays-about = Obejrzyj zapisaną rundę.
more-feedback-about = Opisz błąd lub pomysł.
more-credits-about = Fonty, biblioteki i licencje.
more-porch-about = Zostaw salon gier gościom.
porch = Tryb gości
porch-visitors = Goście wybierają buzię, grają krótką turę i trafiają do tabeli wieczoru.
porch-apart = Nie zobaczą ani nie zmienią twoich graczy, rekordów i ustawień.
porch-way-out = Aby wyjść, przytrzymaj kłódkę przez trzy sekundy i rozwiąż działanie.
porch-pick-face = Wybierz buzię
porch-turn-ends = Sekundy do końca tury: { $seconds }
porch-place = Dziś { $rank } miejsce na { $players }
porch-next = Kto teraz?
porch-board = Tabela wieczoru
porch-board-empty = Nikt jeszcze nie grał. Zacznij ty!
porch-row = { $rank }. { $name }, { $score }
porch-press = Naciśnij i graj
porch-owner = Dla dorosłych
porch-hold = Przytrzymaj trzy sekundy.
porch-wait = Zostań tu trzy sekundy.
porch-sum = Ile to { $first } razy { $second } plus { $hundreds }?
porch-six-to-nine = sześć, siedem, osiem, dziewięć
porch-two-to-five-hundred = dwieście, trzysta, czterysta, pięćset
porch-answer = Wynik
porch-erase = Usuń
porch-wrong = To zły wynik.
porch-show-sound = Dźwięk, gdy nikt nie gra
porch-clear = Wyczyść tabelę
porch-clear-question = Imiona i wyniki wszystkich gości zostaną usunięte.
porch-clear-yes = Wyczyść
porch-cleared = Tabela jest pusta.
porch-leave = Wyłącz tryb gości
face-cat-visitors = Dzielny Kot, Sprytny Kot, Wesoły Kot, Zwinny Kot, Śmiały Kot, Mądry Kot
face-pumpkin-visitors = Dzielna Dynia, Sprytna Dynia, Wesoła Dynia, Zwinna Dynia, Śmiała Dynia, Mądra Dynia
face-ghost-visitors = Dzielny Duch, Sprytny Duch, Wesoły Duch, Zwinny Duch, Śmiały Duch, Mądry Duch
face-witch-visitors = Dzielna Wiedźma, Sprytna Wiedźma, Wesoła Wiedźma, Zwinna Wiedźma, Śmiała Wiedźma, Mądra Wiedźma
face-vampire-visitors = Dzielny Wampir, Sprytny Wampir, Wesoły Wampir, Zwinny Wampir, Śmiały Wampir, Mądry Wampir
face-mummy-visitors = Dzielna Mumia, Sprytna Mumia, Wesoła Mumia, Zwinna Mumia, Śmiała Mumia, Mądra Mumia
face-skull-visitors = Dzielna Czaszka, Sprytna Czaszka, Wesoła Czaszka, Zwinna Czaszka, Śmiała Czaszka, Mądra Czaszka
face-bat-visitors = Dzielny Nietoperz, Sprytny Nietoperz, Wesoły Nietoperz, Zwinny Nietoperz, Śmiały Nietoperz, Mądry Nietoperz
face-owl-visitors = Dzielna Sowa, Sprytna Sowa, Wesoła Sowa, Zwinna Sowa, Śmiała Sowa, Mądra Sowa
face-wolf-visitors = Dzielny Wilk, Sprytny Wilk, Wesoły Wilk, Zwinny Wilk, Śmiały Wilk, Mądry Wilk
face-frog-visitors = Dzielna Żaba, Sprytna Żaba, Wesoła Żaba, Zwinna Żaba, Śmiała Żaba, Mądra Żaba
face-monster-visitors = Dzielny Potwór, Sprytny Potwór, Wesoły Potwór, Zwinny Potwór, Śmiały Potwór, Mądry Potwór
more = Więcej
quit-title = Wyjść?
quit-question = Zapis nie działa, więc wychodząc, stracisz { $rounds } { $rounds ->
        [one] rundę
        [few] rundy
       *[many] rund
    }. Dopóki gra jest otwarta, ponawia zapis.
quit-anyway = Wyjdź i tak
replays-entry = { $player }, { $mode }, { $score }
replays-unreadable = Nie można odczytać powtórek: { $cause }.
replays-none = Nie ma jeszcze powtórek. Aby zapisać, wybierz przy wyniku „Szczegóły” i „Wyślij”.
replays-choose = Wybierz plik
rules-pointer = Mysz lub dotyk
rules-keyboard = Klawiatura
rules-gamepad = Pad
rules-pause = pauza
rules-controls = { $device }: { $controls }
rules = Zasady
share-about = Z tym kodem ktoś zagra tę samą rundę i spróbuje pobić twój wynik: { $score }.
share-code = Kod { $code }
share-where = Kod wpisuje się w menu „Więcej”.
share-copy = Kopiuj kod
share-save = Zapisz rundę
share = Wyślij
share-refused = Nie można zapisać powtórki tej rundy: { $cause }.
done = Gotowe
entry-full = Więcej się nie zmieści. Limit znaków: { $most }.
wardrobe-own-cat = Twój kot
wardrobe = Szafa
wardrobe-wear = Użyj
wardrobe-worn = W użyciu
wardrobe-detail = { $task }. { $state }
wardrobe-put-on = Wybrano: { $reward }.
wardrobe-taken-off = Odłożono: { $reward }.
wardrobe-locked = Jak to zdobyć: { $task }.
watch-again = Jeszcze raz
watch-by = { $player }: { $score }
watch-double = Podwójne tempo
watch-skip = Przewiń
watch-save = Zapisz
watch-gone = nie jest już zapisana

## Playing a round

watch = Oglądaj
details-modes = Tryby
details = Szczegóły
details-board = w rankingu
details-slowed-board = w rankingu dla tempa { $speed }%
details-alone = { $own } miejsce wśród twoich rund. Poza tobą { $board } nie ma nikogo.
details-placed = { $rank } miejsce na { $players } { $board } i { $own } wśród twoich rund.
details-challenge = Zapisana poza rankingiem: to runda z kodu.
details-night = Zapisana poza rankingiem: noc ma własny ranking.
details-seeded = Zapisana poza rankingiem: losowanie było ustalone.
details-unranked = Zapisana poza rankingiem.
score = Wynik
best = Rekord
to-beat = Pobij
time = Czas
hud-replay = Powtórka
practice = Trening
hud-slowed = Tempo { $speed }%
hud-mode = Tryb
hud-seeded = Ustalona
hud-challenge = Wyzwanie
tonight = Tej nocy
lobby-challenge = Wyzwanie: pobijesz wynik { $score }?
lobby-night = { night-title }: jedyne podejście
lobby-practice = { night-title }: trening
start = Start
pause = Pauza
hint-saving-fails = Zapis nie działa: { $cause }.
hint-notice = Jest komunikat. Przeczytasz go w pauzie.
menu = Menu
reset-title = Od nowa?
reset-question = Twój nowy rekord ({ $score }) przepadnie. „Stop” go zachowa.
reset = Od nowa
pause-menu-night = Twoje podejście poczeka.
pause-menu-host = Gra na ciebie poczeka.
stop-title = Koniec?
stop-question = To skończy grę na dobre. Wybierz „Menu”, a gra na ciebie poczeka.
replace-title = Zakończyć odłożoną grę?
replace-question = { $round }: czeka gra z wynikiem { $score }. Nowa zakończy ją na dobre.
replace-no = Zostaw
replace-yes = Zacznij nową
pause-menu-about = Kończy rundę, a wynik się liczy.
resume = Wznów
pause-resume-about = Wróć do gry.
stop = Stop
pause-stop-about = Skończ teraz i zobacz wynik.
pause-reset-about = Zacznij od nowa, bez zapisu.
pause-rules-about = Jak grać.
pause-settings-about = Dźwięk, obraz i sterowanie.
paused = Pauza
result-unlocked = Zdobywasz: { $reward }
result-lead = Przewaga { $points }
play-again = Jeszcze raz
result-challenge-won = Wyzwanie wygrane! Wynik { $score } pobity!
result-challenge-tied = Remis w wyzwaniu: też masz { $score }.
result-challenge-lost = Wynik do pobicia to { $score }.
result-night = +{ $points }, razem { $total }
result-practice = { points } na treningu.
result-new-best = Rekord!
result-best = Twój rekord to { $score }.
result-win-for-medal = Wygraj mecz, a będzie medal!
result-next-medal = Jeszcze { $more } do kolejnego medalu!
result-wear = Użyj
players-remove-title = Usunąć?
players-remove-question = { $name } zniknie na zawsze, razem ze swoimi rundami i zadaniami.
players-remove = Usuń
players-add = Dodaj
players-new = Nowy gracz
players-rename = Imię
players-new-name = Nowe imię
players = Gracze
players-about = Kto gra? Każdy ma własne wyniki.
little-question = Czy { $name } to maluch?
little-no = Umie czytać
little-yes = Maluch
little-about = Maluch ma łagodne tempo, Pomocną łapkę i prostsze gry.
grown-ups-sum = Dla dorosłych: { $first } razy { $second }?
grown-ups-wrong = To nie ten wynik. Zapytaj kogoś dorosłego!
players-evenings = Wieczory gier: rozegrane { $played }, wygrane { $won }.
players-playing = Grasz jako { $name }.
finish = Koniec
game-and-mode = { $game } · { $mode }
medal-bronze = Brązowy medal
medal-silver = Srebrny medal
medal-gold = Złoty medal
round-taken = Ta runda trwa w innym oknie albo już się tam skończyła.
round-unplayable = W tej wersji nie da się dokończyć tej rundy. Zdobyty wynik zostaje.
night-tried-elsewhere = To trening: dzisiejsze jedyne podejście zaczęto w innym oknie.
points-won = +{ $points }
replay-refused = Nie można pokazać powtórki: { $cause }.
lobby-repeat = powtarza stan gry

## Settings

setting-language = Język
language-system = Taki jak w komputerze
setting-sound = Dźwięk
setting-music = Muzyka
setting-effects = Efekty
setting-mute = Wycisz
setting-picture = Obraz
setting-full-screen = Pełny ekran
setting-text-size = Rozmiar liter
setting-plain-font = Proste pismo
setting-high-contrast = Wysoki kontrast
setting-reduced-motion = Mniej animacji
setting-pad = Pad
setting-play = Gra
setting-own = Tylko dla gracza: { $name }.
setting-scan-pace = Czas skanowania
seconds-and-tenths = { $seconds },{ $tenths } s
setting-game-speed = Tempo gry
setting-step-aim = Celowanie krokami
setting-one-switch = Gra jednym przyciskiem
setting-swap = Zamień dolny i prawy przycisk pada
setting-rumble = Drgania
settings = Opcje

## Codes and replay files

code-too-long = To o wiele za długie. Kod ma { $length } liter i cyfr.
code-stranger = Kod ma tylko litery i cyfry, a w tym jest { $character }.
code-length = Kod ma { $length } liter i cyfr, a ten ma ich { $found }.
code-mistyped = W kodzie jest literówka: suma kontrolna się nie zgadza. Sprawdź każdy znak.
code-other-version = To kod z innej wersji gry, z innymi trybami lub zasadami.
no-such-file = nie znaleziono pliku
replay-other-file = to nie jest powtórka z Black Cat Arcade
replay-damaged = plik jest uszkodzony lub nie jest powtórką ({ $cause })
replay-newer = pochodzi z nowszej wersji gry
replay-too-large = przekracza limit 1 MiB
replay-too-long = przekracza limit { $most } ruchów
replay-out-of-order = jest uszkodzona: ruch { $step } jest w złej kolejności
replay-against-rules = jest uszkodzona: ruch { $step } łamie zasady
replay-wrong-score = podaje wynik { $claimed }, ale jej ruchy dają { $actual }
replay-no-mode = w tej wersji nie ma trybu { $mode }
replay-no-version = takiej wersji nigdy nie było
replay-speed = tempo { $speed } jest poza zakresem od 50 do 100
replay-endless = runda nie ma końca

## The settings file

settings-heading = Opcje Black Cat Arcade. Twoje komentarze zostaną zachowane.
settings-mistake = { $path }, { $problem }. Dopóki tego nie poprawisz, opcje się nie zapiszą.
settings-remark = { $path }, { $problem }.
file-unreadable = Nie można odczytać { $path }: { $cause }.
settings-unsaved = Nie można zapisać opcji w { $path }: { $cause }.
fault-not-a-file = to nie jest plik
settings-too-large = plik ma ponad { $kilobytes } KB
settings-range = liczba całkowita od { $least } do { $most }
settings-range-in-steps = liczba całkowita od { $least } do { $most }, co { $step }
settings-line = wiersz { $line }: { $cause }
settings-syntax = nie można odczytać `{ $written }`: { $cause }
settings-twice = { $name } występuje dwa razy
settings-wrong-value = { $name } to musi być { $allowed }, a nie { $found }
settings-not-a-table = { $name } musi być tabelą z nagłówkiem [{ $name }]
settings-unknown = nie ma opcji o nazwie { $name }, więc ją pominięto
settings-misplaced = { $name } musi być nad pierwszym nagłówkiem [tabeli]
settings-not-names = { $name } musi być listą nazw w cudzysłowach, a nie { $found }
settings-true-or-false = true lub false

## Moving house

moving = Przenosiny
more-moving-about = Przenieś rundy wszystkich na inny komputer.
more-packs-about = Dodaj do szafy nowe ozdoby.
moving-about = Eksport zapisuje wszystkich graczy, rundy, bilety i ozdoby w jednym pliku. Zaimportuj go na drugim komputerze, a dane się połączą.
moving-files = Dane Black Cat Arcade
export = Eksport
export-done = Zapisano wszystko w { $path }
export-exists = { $path } już istnieje. Wybierz inną nazwę.
export-failed = Nie można zapisać { $path }: { $cause }.
import = Import
import-title = Wczytać?
import-checking = Sprawdzanie pliku…
import-nothing = W tym pliku nie ma nic nowego.
import-adds = To doda { $players ->
        [one] 1 gracza
       *[other] { $players } graczy
    }, { $rounds ->
        [one] 1 rundę
        [few] { $rounds } rundy
       *[many] { $rounds } rund
    } i { $choices ->
        [one] 1 wybór
        [few] { $choices } wybory
       *[many] { $choices } wyborów
    } (np. imiona i ozdoby).
import-apart = { $name } z pliku to nie { $name } stąd, więc dostanie imię { $given }.
import-same-person = { $name } z pliku to { $name } stąd
import-joins = { $name } in that file is taken for { $name } here, so the two become one. To stop that, add --keep-apart and the name.
import-ask-join = Is { $name } in that file the same person as { $name } here? (y/n)
import-ask = Go on? (y/n)
import-progress = Import: { $percent }%
import-done = Wczytano.
import-cancelled = Niczego nie zmieniono.
import-wrong-file = { $path } to uszkodzony plik lub nie dane Black Cat Arcade. { import-cancelled }
import-unreadable = Nie można zaimportować { $path }: { $cause }. { import-cancelled }
import-unsaved = Nie można zaimportować { $path }, bo zapis tu nie działa: { $cause }. { import-cancelled }

## Faces and turns

face = Twoja buzia
face-offer = Dodaj imię i buzię
face-cat = Kot
face-pumpkin = Dynia
face-ghost = Duch
face-witch = Wiedźma
face-vampire = Wampir
face-mummy = Mumia
face-skull = Czaszka
face-bat = Nietoperz
face-owl = Sowa
face-wolf = Wilk
face-frog = Żaba
face-monster = Potwór
colour-orange = Pomarańczowy
colour-yellow = Żółty
colour-green = Zielony
colour-teal = Morski
colour-blue = Niebieski
colour-purple = Fioletowy
colour-pink = Różowy
colour-red = Czerwony
your-turn = Teraz ty
your-turn-about = Kto teraz zagra tę samą rundę?
your-turn-lobby = { $rival } ma { $score }. { $name }, pobijesz ten wynik?
your-turn-winner = { $name } wygrywa!
your-turn-draw = Remis!
pick-new = Ktoś nowy
guest-title = Drugi gracz
guest-about = Kto gra przeciw tobie? Weźcie po padzie lub klawiaturze albo grajcie na jednym.
guest-button = Rywal: { $name }
not-your-turn = To nie twoja kolej.
household = Domownicy
household-medals = Medale i wygrane wieczory
household-player = { $name }: złote { $gold }, srebrne { $silver }, brązowe { $bronze }
household-record = { $mode }: { $name }, { $score }
household-nobody = Jeszcze nikt
result-record-taken = { $name } traci rekord. Jest twój!

## Tickets and prizes

tickets = { $count ->
        [one] 1 bilet
        [few] { $count } bilety
       *[many] { $count } biletów
    }
result-tickets = Masz za to { tickets }.
counter-in-hand = Masz { tickets }.
counter-ask-title = Bierzesz?
counter-ask = { $reward } za { tickets }.
counter-buy = Biorę
counter-unsaved = Nie można nic kupić, dopóki zapis nie działa: { $cause }.
counter-short = { $reward }: brakuje ci { $count }. Każda runda daje bilety!
reward-hat-party = Czapeczka
reward-flame-heart = Ognik-serce
reward-back-sweets = Słodkie karty
reward-paw-candy = Łapka-lizak
reward-hat-sailor = Czapka żeglarza
reward-hat-toadstool = Muchomor
reward-paw-mummy = Łapka mumii
reward-hat-ice-cream = Upuszczone lody
reward-back-big-top = Cyrkowe karty
reward-flame-ghost = Ognik-duszek
reward-hat-jester = Czapka błazna
reward-paw-patchwork = Łapka potwora
reward-hat-cauldron = Kociołek
reward-back-lighthouse = Karty z latarnią
reward-hat-pirate = Czapa pirata
reward-flame-sparkler = Zimny ogień
reward-paw-crab = Łapka kraba
reward-hat-seagull = Gniazdo mewy
reward-back-wheel = Karty z lunaparku
reward-hat-octopus = Ośmiornica
reward-flame-rainbow = Tęczowy ognik
reward-back-ship = Karty z okrętem
reward-paw-dragon = Łapka smoka
reward-hat-carousel = Karuzela
night-grade = { $stars ->
        [1] Kociak
        [2] Łowca
        [3] Nocny kot
       *[other] Kot wiedźmy
    }
night-grade-spoken = { night-grade }, gwiazdki: { $stars } z { $most }
night-prize = Nagroda: { tickets }
night-streak = { $nights ->
        [one] 1 noc z rzędu
        [few] { $nights } noce z rzędu
       *[many] { $nights } nocy z rzędu
    }
night-countdown = Następna noc za { $hours } godz. { $minutes } min.
night-missed = Ta noc cię ominęła, ale możesz zagrać dla treningu.
calendar-missed = Pominięta. Zagraj dla treningu.

## Prize packs

packs = Paczki nagród
packs-about = Paczka dodaje do szafy nowe ozdoby. Dodaj tutaj jej plik zip.
pack-add = Dodaj paczkę
pack-entry = { $name }: { $looks ->
        [one] 1 ozdoba
        [few] { $looks } ozdoby
       *[many] { $looks } ozdób
    }
pack-remove-question = Nikt nie założy ozdób z paczki { $name }, dopóki nie dodasz jej znowu. Wyniki zostają.
pack-installed = Dodano { pack-entry }.
pack-removed = Paczka usunięta.
pack-unknown = Nie ma paczki o id { $id }.
pack-unwritable = Nie można zmienić { $path }: { $cause }.
pack-stray = { $path } nie jest w użyciu. Przenieś to z tego folderu i dodaj jako paczkę.
pack-unusable-notice = { $refusal } Możesz ją usunąć tutaj: { more } > { packs }.
pack-unusable = { $id }: nie działa
pack-unusable-question = Paczka { $id } nie działa. Po jej usunięciu wyniki zostają.
pack-refused = Nie można użyć paczki { $path }: { $cause }.
pack-unreadable = nie da się jej odczytać ({ $cause }). Sprawdź, czy masz do niej dostęp
pack-folder = to folder. Spakuj go do pliku zip i dodaj ten plik
pack-not-zip = to nie plik zip albo jest uszkodzony. Pobierz go ponownie albo spakuj folder jako .zip
pack-too-large = przekracza limit { $megabytes } MiB po rozpakowaniu lub { $files } plików. Usuń z niej zbędne pliki
pack-password = ma hasło. Spakuj ją ponownie bez hasła
pack-compression = ma nietypową kompresję. Spakuj ją ponownie zwykłą metodą Deflate
pack-damaged = plik { $file } jest w niej uszkodzony. Pobierz ją lub spakuj ponownie
pack-outside = ścieżka { $file } wychodzi poza folder. Trzymaj wszystkie pliki w folderze z pack.toml
pack-no-manifest = nie ma pliku pack.toml. Umieść go obok obrazków i spakuj wszystko ponownie
pack-many-manifests = ma więcej niż jeden plik pack.toml. Spakuj każdą paczkę osobno
pack-misnamed = ma { $file } zamiast pack.toml. Nazwij ten plik pack.toml, bez niczego na końcu
pack-nested = zawiera inny plik zip, { $file }. Wyjmij go i dodaj zamiast niej
pack-encoding = plik pack.toml nie jest w UTF-8. Otwórz go w edytorze tekstu i zapisz jako UTF-8
pack-manifest = pack.toml, wiersz { $line }: { $cause }
pack-syntax = nie da się odczytać `{ $written }`. Tekst pisz w prostym cudzysłowie, jak name = "Czapka", a liczby jak price = 80
pack-backslash = wpisz / zamiast ukośnika wstecznego, jak w "img/czapka.png"
pack-odd-space = jest tu nietypowa spacja, jak w tekście skopiowanym ze strony. Wpisz spacje w tym wierszu od nowa
pack-repeated = `{ $written }` ustawia coś drugi raz. Usuń ten wiersz albo zacznij nad nim nową ozdobę od [[looks]]
pack-unknown-field = nie ma pola „{ $field }”. Usuń je albo użyj jednego z tych: { $fields }
pack-no-field = w części, która się tu zaczyna, brakuje { $field }. Dodaj taki wiersz
pack-not-text = ujmij wartość { $field } w prosty cudzysłów
pack-newer = jest do nowszej wersji gry. Zaktualizuj grę
pack-format = musi mieć format 1. Zacznij pack.toml od wiersza format = 1
pack-looks = musi mieć od 1 do { $most } ozdób. Każdą zacznij od wiersza [[looks]]
pack-id = id „{ $id }” musi mieć od 1 do { $most } małych liter, cyfr lub łączników
pack-name = nazwa „{ $name }” musi mieć od 1 do { $most } liter w jednym wierszu
pack-slot = nie ma slotu „{ $slot }”, są tylko: { $slots }
pack-twice = dwie ozdoby mają id „{ $id }”. Zmień jedno z nich
pack-price = cena „{ $id }” musi być liczbą całkowitą od 1 do { $most }, zapisaną jak price = 80
pack-no-picture = brakuje obrazka { $file }. Dodaj go do pliku zip albo popraw nazwę w pack.toml
pack-code-page = nie można znaleźć obrazka { $file }, bo zip zapisuje nazwy w starym kodowaniu. Nazwij go tylko literami od a do z i cyframi, także w pack.toml
pack-not-png = { $file } to nie PNG albo jest uszkodzony. Zapisz go ponownie jako PNG
pack-size = { $file } ma { $found } pikseli, a musi mieć { $wanted }. Zmień jego rozmiar

## Party Night

party-title = Wieczór gier
party-signboard = Wieczór/gier
party-evening = Wieczór
party-blurb = Od dwóch do czterech osób na kanapie.
party-to-join = i dołącz
party-help-join = Aby zająć miejsce, wciśnij przycisk pada, literę, strzałkę lub klawisz numeryczny albo kliknij obok miejsc.
party-help-sweets = Miejsca w rundzie dają 5, 3, 2 i 1 cukierek, a w ostatniej podwójnie. Wspólna gwiazdka to po cukierku dla każdego. Kto jest na końcu, wybiera następną grę.
party-help-pass = Gdy urządzeń jest mniej niż osób, podajecie sobie jedno. Gry, w których każdy musi mieć własne, są pomijane.
party-rounds = { $rounds ->
        [one] { $rounds } runda
        [few] { $rounds } rundy
       *[many] { $rounds } rund
    }
party-advice-nobody = Wciśnij coś, aby zająć miejsce.
party-advice-alone = Kto jeszcze? Wciśnijcie coś, aby dołączyć! Albo zacznij i graj z komputerem.
party-advice-join = Wciśnij coś, aby dołączyć. Wybierz miejsce, aby je zmienić.
party-advice-pass = Będziecie podawać sobie jedno urządzenie. Masz własne? Wciśnij coś!
party-advice-full = Są już wszyscy. Wybierz miejsce, aby je zmienić.
party-empty = Wolne
party-joined = { $name } dołącza: { $device }.
party-who = Kto tu siedzi?
party-advice-pick = Wskaż siebie ruchem w lewo lub w prawo i zatwierdź.
party-advice-needs-devices = W tej grze każdy musi mieć swoje urządzenie.
party-some-need-devices = W wyszarzonych grach każdy musi mieć swoje urządzenie.
party-one-game = 1 gra
party-kind-alone = Każdy na każdego
party-kind-sides = Drużynowo
party-kind-together = Razem
party-against = kontra
party-practice = Spróbuj
party-arrow-keys = Strzałki
party-not-that = Teraz nie można tego wybrać.
party-nudge = { $name }, wszyscy na ciebie czekają.
party-pass-over = Pomiń: { $name }
party-pick = { $name } wybiera grę.
party-take-seat = Aby zmienić miejsce, wybierz swoje imię urządzeniem, które trzymasz.
party-stars = Gwiazdki: { $stars }
party-stars-of = Gwiazdki: { $stars } z { $all }
party-star-won = Macie gwiazdkę!
party-pad = Pad
party-letters = Litery
party-arrows = Strzałki i cyfry
party-pointer = Kursor
party-passes = Podaje urządzenie
party-guest = Gość
party-weak = Tiktak
party-middling = Trybik
party-strong = Furkot
party-strength = { $level ->
        [0] Łagodny
        [1] Solidny
       *[other] Bystry
    }
party-people = Ludzie
party-computers = Gracze komputerowi
party-vacate = Zwolnij miejsce
party-helping = Pomocna łapka
party-helping-about = Równe szanse dla młodszych lub wolniejszych.
party-round = Runda { $round } z { $rounds }
party-last-round = Ostatnia runda: podwójne cukierki!
party-ready = Gotowe
party-not-ready = Czekamy
party-everyone-ready = Gotowi? Niech każdy wciśnie
party-turn = Teraz gra: { $seat }.
party-round-over = Koniec rundy.
party-standings = Tabela
party-sweets = { $sweets ->
        [one] { $sweets } cukierek
        [few] { $sweets } cukierki
       *[many] { $sweets } cukierków
    }
party-haul = { points } w rundzie: +{ $sweets }
party-lost = { $seat } nie ma urządzenia. Wciśnij coś na wolnym, aby zająć to miejsce.
party-lost-pass = Grajcie jednym
party-lost-leave = Odejdź z gry
party-over = Koniec wieczoru
party-shared-win = Wspólny triumf!
party-rematch = Rewanż
party-change = Zmień miejsca
award-quickest-paw = Szybka łapka
award-quickest-paw-for = Kot w { $value } ms.
award-surest-paw = Pewna łapka
award-surest-paw-for = { $value ->
        [one] { $value } kot bez pudła.
        [few] { $value } koty bez pudła.
       *[many] { $value } kotów bez pudła.
    }
award-sharp-nose = Dobry węch
award-sharp-nose-for = { $value ->
        [one] { $value } znaleziony kot.
        [few] { $value } znalezione koty.
       *[many] { $value } znalezionych kotów.
    }
award-sly-cat = Sprytny kot
award-sly-cat-for = { $value ->
        [one] { $value } udana ucieczka.
        [few] { $value } udane ucieczki.
       *[many] { $value } udanych ucieczek.
    }
award-strong-paw = Silna łapka
award-strong-paw-for = { $value ->
        [one] { $value } gruby kot w łapkach.
        [few] { $value } grube koty w łapkach.
       *[many] { $value } grubych kotów w łapkach.
    }
award-watchful = Wierna straż
award-watchful-for = { $value ->
        [one] { $value } złapany kot.
        [few] { $value } złapane koty.
       *[many] { $value } złapanych kotów.
    }
award-mighty-tug = Moc w łapkach
award-mighty-tug-for = { $value ->
        [one] { $value } pociągnięcie miotły.
        [few] { $value } pociągnięcia miotły.
       *[many] { $value } pociągnięć miotły.
    }
award-top-step = Na szczycie
award-top-step-for = Ukończone schody: { $value }.
award-stair-builder = Spec od schodów
award-stair-builder-for = { $value ->
        [one] { $value } położona karta.
        [few] { $value } położone karty.
       *[many] { $value } położonych kart.
    }
award-bat-counter = Sokole oko
award-bat-counter-for = { $value ->
        [one] { $value } lot bez pomyłki.
        [few] { $value } loty bez pomyłki.
       *[many] { $value } lotów bez pomyłki.
    }
award-ghost-catcher = Łowca duchów
award-ghost-catcher-for = { $value ->
        [one] { $value } znaleziony duch.
        [few] { $value } znalezione duchy.
       *[many] { $value } znalezionych duchów.
    }
award-cat-tagger = Łowca kotów
award-cat-tagger-for = { $value ->
        [one] { $value } pacnięty kot.
        [few] { $value } pacnięte koty.
       *[many] { $value } pacniętych kotów.
    }
award-boldest-call = Śmiały typ
award-boldest-call-for = Szansa: tylko { $value }%.
award-biggest-pot = Wielka pula
award-biggest-pot-for = Wzięto { $value } naraz.
award-card-reader = Nos do kart
award-card-reader-for = { $value ->
        [one] { $value } trafienie.
        [few] { $value } trafienia.
       *[many] { $value } trafień.
    }
award-narrowest-escape = O koci włos
award-narrowest-escape-for = { $value ->
        [one] Unik przy { $value } świeczce.
       *[other] Unik przy { $value } świeczkach.
    }
award-curse-dodger = Postrach klątw
award-curse-dodger-for = { $value ->
        [one] { $value } udany unik.
        [few] { $value } udane uniki.
       *[many] { $value } udanych uników.
    }
award-good-sport = Fair play
award-good-sport-for = { $value ->
        [one] Rozegrano { $value } rundę.
        [few] Rozegrano { $value } rundy.
       *[many] Rozegrano { $value } rund.
    }
scramble-title = Łapu-capu
scramble-blurb = Każdy pacnięty kot to punkt. Najszybsza łapka dostaje drugi!
scramble-help = Pomocna łapka: koty czekają tylko na ciebie. Przegrywasz? Dają więcej.
scramble-aim = Celuj
scramble-go = Już!
scramble-handover = { $name }, teraz ty!
scramble-cats-left = Zostało kotów: { $count }
coven-title = Sabat
coven-blurb = Typuj wyżej lub niżej, by powiększać pulę, i bierz ją, zanim przepadnie przez pudło. Jeśli trafisz tylko ty, dostajesz potrójnie!
coven-help = Pomocna łapka: gdy spudłujesz, dostajesz połowę puli.
coven-row = Rząd { $row }/{ $rows }
coven-ask-all = Wybierajcie w tajemnicy!
coven-card = { $number }/{ $all }
coven-aside = O +1
coven-ask-one = { $name }: wyżej, niżej czy bierzesz?
coven-forgiven = { $call }? Pudło, ale się nie liczy.
coven-alone = +{ $points }!!
coven-wrong = Pudło
coven-saved = Ratunek
coven-in = Gra
coven-out = Czeka
cursed-title = Klątwa
cursed-blurb = Wybierajcie po kolei świeczkę, a duch zgasi wszystkie po jednej jej stronie. Omijaj przeklętą liczbę, bo punkt dostanie reszta!
cursed-help = Pomocna łapka: gdy przegrywasz, masz pas. Działa sam przy ostatniej świeczce.
hunt-ghost = Duch { $number }/{ $all }
hide-title = W chowanego
hide-blurb = Po kolei każdy jest kotem i w tajemnicy wybiera norę. Pozostali zakrywają po jednej. Nie daj się znaleźć, a zgarniesz cukierki z nory. Znajdź kota, a dostaniesz dwa!
hide-help = Pomocna łapka: gdy przegrywasz, masz cukierek, nawet jeśli cię znajdą.
hide-turns-left = Tury: { $count }
hide-hiding = { $name }, schowaj się w norze!
hide-close-eyes = { $name } się chowa. Reszta zamyka oczy!
hide-done = Już! Otwórzcie oczy
hide-seek = Gdzie jest { $name }? Zakryj norę!
hide-found = Mam cię, { $name }!
hide-unfound = { $name } zgarnia cukierki!
watch-party-title = Nocna straż
watch-party-blurb = Łapcie razem koty i zdobywajcie gwiazdki. Kota z twoją buzią złapiesz tylko ty. Na grubego kota trzeba dwóch łapek!
watch-party-help = Pomocna łapka: twoje koty i te grube czekają dłużej.
watch-party-caught = Złapane: { $caught } z { $cats }
watch-party-collared = Kot, którego łapie { $name }
watch-party-fat = Gruby kot
tug-title = Ciągnij miotłę
tug-blurb = Pacnij przed innymi kartę wyższą lub niższą od tej po lewej, zgodnie ze strzałką, by pociągnąć miotłę. Pudło to krok dla rywali. Pięć kroków daje wygraną!
tug-help = Pomocna łapka: masz fory przy pacnięciu.
tug-pounce = Pacnij
tug-calls-left = Tury: { $count }
tug-higher = Wyżej niż { $card }!
tug-lower = Niżej niż { $card }!
tug-right = { $name } ciągnie!
tug-wrong = Nie ta karta, { $name }!
tug-nobody = Miotła ani drgnie.
tug-level = Miotła jest pośrodku.
tug-lead = Przewaga { $steps }: { $names }.
stairs-title = Schody
stairs-blurb = Kładźcie po kolei kartę na wolnym stopniu: od asa na dole do króla na górze. Zapełniajcie schody, by zdobyć gwiazdki. Karta, która nigdzie nie pasuje, kosztuje życie.
stairs-help = Pomocna łapka: świecą ci tylko dobre stopnie.
stairs-step = Stopień { $number }
stairs-fits = Karta tu pasuje
stairs-does-not-fit = Karta tu nie pasuje
stairs-number = Schody { $number }/{ $all }
stairs-laid = Cel { $laid }/{ $needed }
stairs-ask = { $name }, gdzie pasuje { $card }?
stairs-no-room = Brak miejsca: { $card }! Tracicie życie.
stairs-full = Jesteście na szczycie!
stairs-fallen = Koniec żyć na tych schodach.
bats-title = Licz nietoperze
bats-blurb = Policz przelatujące nietoperze, ale nie duchy. Potem wybierz świeczkę z tą liczbą. Dokładny wynik to dwa punkty.
bats-help = Pomocna łapka: pomyłka o jeden liczy się jak trafienie.
bats-flight = Lot { $number }/{ $all }
bats-count = Licz nietoperze!
bats-not-ghosts = Licz nietoperze, ale nie duchy!
bats-ask = Ile ich było? Wybierz świeczkę.
bats-answer = { $count ->
        [one] Był { $count } nietoperz!
        [few] Były { $count } nietoperze!
       *[many] Było { $count } nietoperzy!
    }
bats-result = wybiera { $count }, +{ $points }
hunt-title = Łowy na ducha
hunt-blurb = Duch kryje się za jedną ze świeczek. Wybieracie naraz, a pali się dalej tylko odcinek z duchem. Wybierajcie daleko od siebie, by go znaleźć, zanim skończą się próby!
hunt-help = Pomocna łapka: sprawdzasz też sąsiednie świeczki.
hunt-volleys-left = Próby: { $count }
hunt-ask = Jestem między { $low } a { $high }. Rozdzielcie się!
hunt-found = Macie mnie! To { $number }!
hunt-escaped = Za późno! Moja świeczka to { $number }.
cursed-pass = Pas
cursed-hidden = Rzucam klątwę na liczbę!
cursed-ask = { $name }, wybierz od { $low } do { $high }.
cursed-ask-last = { $name }, zostaje tylko { $number }!
cursed-passed = { $name } pasuje.
cursed-named = { $number } to klątwa! { $name } ma pecha.
cursed-others-score = Punkt dla reszty.

## Nine Lives

lives-title = Dziewięć żyć
lives-signboard = 9 ŻYĆ
lives-blurb = Przejdź dziewięć sal, aż do lampy. W każdej uzbieraj dość cukierków i zdobywaj amulety, które je mnożą.
lives-hint = i wybierz drzwi lub amulet
lives-moon = Faza { $moon }
lives-quiet-moon = Spacer { $moon }
lives-moon-1-rule = Pierwsza wyprawa, bez dodatkowych zasad.
lives-moon-2-rule = Wszystko kosztuje 1 rybkę więcej, a cele powyżej pierwszego piętra są wyższe.
lives-moon-3-rule = Jak w fazie 2. Przeklęty amulet jest do wyboru, dopóki go nie masz, a cele znów rosną.
lives-moon-4-rule = Jak w fazie 3, a każdy boss ma drugą zasadę.
lives-moon-5-rule = Jak w fazie 4, ale nosisz 1 amulet mniej, a ostatni cel jest wyższy.
lives-locked = Najpierw wygraj fazę { $moon }.
lives-quiet = Spacer
lives-quiet-about = Bez sal na czas. Ma własne rankingi.
lives-help-rooms = Na trzech piętrach jest dziewięć sal. Każda to krótka runda jednej gry. Cel: uzbierać dość cukierków.
lives-help-sweets = Sukces to złapany kot, trafiona karta lub odkryta liczba. Dostajesz za niego cukierki razy mnożnik.
lives-help-charms = Po każdej sali weź amulet albo odzyskaj życie. Amulety działają od lewej do prawej, więc te, które dodają, ustaw przed tymi, które mnożą.
lives-help-lives = Za mało cukierków? Tracisz 1 życie. Poniżej trzech czwartych celu tracisz 2, a poniżej połowy 3. Bez żyć wyprawa się kończy.
lives-help-bosses = Na końcu piętra czeka boss, który łamie jedną zasadę. Grasz z nim, aż wygrasz. Ostatni gra po kolei we wszystkie gry.
lives-help-moons = Dojdź do lampy, a otworzysz kolejną z pięciu faz księżyca. Każda dodaje jedną zasadę. Potem możesz iść dalej, póki dasz radę.
lives-book = Księga
lives-charms = Amulety
lives-bosses = Bossowie
lives-unmet = To jeszcze czeka na odkrycie.
lives-room = Sala { $room } z { $rooms }
lives-rooms = Sale
lives-pick-door = Wybierz drzwi
lives-boss-now = Boss!
lives-boss-ahead = Boss tego piętra ({ $game }): { $rule }
lives-target = Cel
lives-suited = Pasujące amulety: { $charms }
lives-lesson-target = Uzbieraj dość cukierków, inaczej stracisz życia.
lives-lesson-twist = Drzwi pokazują, które twoje amulety pasują do ich gry.
lives-lesson-boss = Boss łamie zasadę i nie przepuści cię, dopóki nie osiągniesz celu.
lives-lesson-charms = Weź amulet! Zostanie z tobą, a sukcesy dadzą więcej cukierków.
lives-pick-charm = Weź amulet.
lives-take-life = Życie zamiast amuletu
lives-take-none = Żaden
lives-hand-full = Nie masz już miejsca. Który amulet oddasz?
lives-held = Twój amulet działa w każdej sali, do której pasuje.
lives-order = Amulety działają od lewej. Wciśnij któryś, aby go przesunąć.
lives-place = Miejsce { $place } z { $places }
lives-count = { $sweets }/{ $target }
lives-so-far = Cukierki: { $sweets } z { $target }
lives-gain-plus = +{ $plus }×
lives-gain-times = ×{ $times }
lives-sum = { $sweets } razy { $multiplier } to { $total }
lives-forgiven = Darowane.
lives-target-met = Cel zdobyty!
lives-passed = Cel zdobyty: { $sweets } z { $target }!
lives-fell-short = Tylko { $sweets } z { $target }. { $lives ->
        [one] Tracisz { $lives } życie.
        [few] Tracisz { $lives } życia.
       *[many] Tracisz { $lives } żyć.
    }
lives-bare = Za { $count ->
        [one] { $count } sukces
        [few] { $count } sukcesy
       *[many] { $count } sukcesów
    }: { $sweets }
lives-won = Lampa świeci!
lives-stopped = Koniec wyprawy
lives-best-payment = Największy sukces
lives-help-fish = Za 2, 4 i 8 razy więcej niż cel dostajesz po rybce. Kupisz za nie nowe amulety do wyboru, życie albo złocenie, po którym amulet działa dwa razy.
lives-help-doors = Drzwi pokazują nagrodę i szanse twoich amuletów. Nawiedzone drzwi mają podwójny cel, a amulet za nie jest złocony.
lives-boss-of-floor = Boss { $floor } ({ $game }): { $rule }
lives-every-game = Każda gra po kolei
lives-phase = Etap { $phase } z { $phases }
lives-lesson-forecast = Drzwi mówią, jakie szanse mają za nimi twoje amulety.
lives-lesson-prize = Osiągnij cel, a zdobędziesz też nagrodę z drzwi.
lives-lesson-haunted = Nawiedzone drzwi mają podwójny cel. Osiągnij go, a następny amulet będzie złocony.
lives-lesson-gilded = Weź amulet. Jest złocony, więc działa dwa razy!
lives-lesson-fish = Za 2, 4 i 8 razy więcej niż cel dostajesz rybki. Wydaj je tutaj, a potem weź amulet.
lives-safe = Łatwo
lives-close = Na styk: ryzykujesz { $lives ->
        [one] { $lives } życie
        [few] { $lives } życia
       *[many] { $lives } żyć
    }
lives-out-of-reach = Za trudno: ryzykujesz { $lives ->
        [one] { $lives } życie
        [few] { $lives } życia
       *[many] { $lives } żyć
    }
lives-forecast-coming = Myślę…
lives-prize-fish = Nagroda: rybka
lives-prize-life = Nagroda: życie
lives-prize-charm = Nagroda: większy wybór amuletów
lives-haunted = Nawiedzone: złocony amulet
lives-next-doors = Dalej:
lives-give-up = Poddaj się
lives-give-up-title = Poddać się?
lives-give-up-question = Wyprawa skończy się tutaj, a jej wynik się liczy.
lives-fish = Rybki
lives-fish-earned = Rybka!
lives-next-fish = Następna rybka przy { $sweets }
lives-buy-offer = Inne amulety
lives-buy-life = Życie
lives-buy-gilding = Złocenie
lives-price = Cena w rybkach: { $price }. Masz { $fish }.
lives-which-to-gild = Złocony amulet działa dwa razy. Który pozłocisz?
lives-rare = Rzadki
lives-cursed = Klątwa
lives-gilded = Złocony
lives-idle = Tutaj nie działa.
lives-asleep = Teraz śpi.
lives-charm-count = Jego licznik: { $count }.
lives-earned = Zysk: { $sweets }
lives-earned-about = Zysk: ok. { $sweets }
lives-earned-fish = Rybki: { $fish }
lives-swap-close = Z bossem byłoby na styk.
lives-swap-out-of-reach = Boss byłby za trudny.
lives-leave-now = Wyjdź
lives-leave-cost = { $lives ->
        [0] Nie tracisz życia.
        [one] Tracisz { $lives } życie.
        [few] Tracisz { $lives } życia.
       *[many] Tracisz { $lives } żyć.
    }
lives-sum-capped = { $sweets } razy { $multiplier }, obcięte do { $total }
lives-thousands = { $count }K
lives-millions = { $count }M
lives-room-past-lamp = Sala { $room }, nad lampą
lives-rooms-missed = Niezdobyte cele: { $count }
lives-lamp-about = Wygrana jest już twoja. Skończ tutaj albo idź jak najwyżej. Każdy cel będzie 1,6 raza wyższy od poprzedniego.
lives-finish = Koniec
lives-climb-on = Idź wyżej
lives-on-to-moon = Do fazy { $moon }
lives-defeat = Tu koniec wyprawy: { $room }. Cukierki: { $sweets } z { $target }.
lives-new-charms = Nowe amulety
lives-new-cat = Nowy kot: { $cat }
lives-cats = Koty
lives-collection = Kolekcja
lives-book-about = Wybierz coś, aby o tym poczytać. Pieczątka to najwyższa wygrana z tym faza.
lives-stamp = Wygrano z tym fazę { $moon }.
lives-heights = Szczyty
lives-heights-about = Najwięcej sal zaliczonych w jednej wyprawie, w tej fazie.
lives-height-row = { $rank }. { $name }. Zaliczone sale: { $rooms }
lives-feat-best = Do zdobycia. { $what }, w jednej wyprawie: { $part } z { $whole }.
lives-feat-sum = Do zdobycia. { $what }, we wszystkich wyprawach: { $part } z { $whole }.
lives-tally-bosses = Pokonani bossowie
lives-tally-height = Zaliczone sale
lives-tally-fish = Zdobyte rybki
lives-tally-successes = Sukcesy
lives-tally-gilded = Pozłocone amulety
lives-tally-haunted = Zaliczone nawiedzone sale
lives-tally-best-payment = Cukierki za jeden sukces
lives-tally-won = Zapalone lampy
climber-sooty = Węgielek
climber-sooty-rule = Zaczyna z dziewięcioma życiami, bez amuletu.
climber-marmalade = Rudzik
climber-marmalade-rule = Na start ma amulet Wędka, ale tylko 6 żyć.
climber-duchess = Hrabina
climber-duchess-rule = Na start ma złocony Kłębek wełny, ale nosi 1 amulet mniej.
climber-smudge = Kleks
climber-smudge-rule = Na start ma złocony Fuks, ale 1 amulet mniej do wyboru.
climber-wisp = Ognik
climber-wisp-rule = Na start ma amulet Aureola, ale nigdy nie odzyskuje życia.
climber-patches = Łatka
climber-patches-rule = Na start ma amulet Dynia, ale cele powyżej pierwszego piętra są o ćwierć wyższe.

## Charms. Each has a name and one plain sentence, whose figures are those of the rules.

charm-cobweb = Pajęczyna
charm-cobweb-rule = Kot w narożnej norze potraja mnożnik.
charm-fishbone = Rybia ość
charm-fishbone-rule = Każdy kot daje 5 cukierków więcej.
charm-whiskers = Wąsy
charm-whiskers-rule = Kot złapany w 0,6 sekundy dodaje 3 do mnożnika.
charm-bell = Złoty dzwonek
charm-bell-rule = Dodatkowo co szósty kot jest złoty i daje 25 cukierków.
charm-catnip = Kocimiętka
charm-catnip-rule = Jest 12 kotów więcej i wszystkie zostają dłużej.
charm-broom = Miotła
charm-broom-rule = Pacnięcie zamiata cały rząd, a koty dodają 2 do mnożnika.
charm-lantern = Lampion
charm-lantern-rule = Oczy zdradzają, gdzie będzie następny kot, a koty dają 3 cukierki więcej.
charm-ribbon = Wstążka
charm-ribbon-rule = Trafiona czerwona karta potraja mnożnik.
charm-crown = Korona
charm-crown-rule = Trafiony walet, dama lub król mnoży przez 5.
charm-dice = Kości
charm-dice-rule = Trafienie, gdy na stole leży 5, 6, 7, 8 lub 9, mnoży przez 4.
charm-bat = Gacek
charm-bat-rule = Trafione „Niżej” daje 20 cukierków więcej.
charm-spyglass = Luneta
charm-spyglass-rule = Co trzecia karta leży odkryta, a trafienia dodają 2 do mnożnika.
charm-horseshoe = Podkowa
charm-horseshoe-rule = Gdy karty różnią się najwyżej o 2, każdy typ trafia. Trafienia dają 5 cukierków więcej.
charm-sleeve = As w rękawie
charm-sleeve-rule = Masz 8 kart więcej do typowania.
charm-sock = Skarpetka
charm-sock-rule = Duch mówi, czy liczba jest parzysta, a liczby dają 20 cukierków więcej.
charm-planchette = Tablica duchów
charm-planchette-rule = Pomyłka o 1 też jest dobra, a liczby dodają 2 do mnożnika.
charm-wick = Długi knot
charm-wick-rule = Każda niezużyta próba dodaje 2 do mnożnika.
charm-teacup = Filiżanka
charm-teacup-rule = Duch chowa 2 liczby więcej.
charm-eye = Trzecie oko
charm-eye-rule = Liczba odkryta w najwyżej 3 próbach potraja mnożnik.
charm-matchbox = Zapałki
charm-matchbox-rule = Masz 2 próby więcej, a każda niezużyta daje 8 cukierków.
charm-pumpkin = Dynia
charm-pumpkin-rule = Dodaje 1 do każdego mnożnika.
charm-star = Gwiazdka
charm-star-rule = Co piąty sukces z rzędu mnoży przez 4.
charm-plaster = Plaster
charm-plaster-rule = Pierwsze 3 błędy w sali nie przerywają serii sukcesów.
charm-yarn = Kłębek wełny
charm-yarn-rule = Od 3 sukcesów z rzędu dodaje 1 do mnożnika, a od 6 dodaje 2.
charm-halo = Aureola
charm-halo-rule = Podwaja mnożnik aż do pierwszego błędu w sali.
charm-garlic = Czosnek
charm-garlic-rule = Dodaje 2 do mnożnika w grze z bossem.
charm-spring = Sprężyna
charm-spring-rule = Pierwszy sukces po błędzie mnoży przez 5.
charm-toadstool = Muchomor
charm-toadstool-rule = Dodaje 1 do mnożnika za każdą salę bez błędu, odkąd go masz.
charm-snail = Ślimak
charm-snail-rule = Dodaje 1 do mnożnika za każdego bossa pokonanego, odkąd go masz.
charm-gravestone = Nagrobek
charm-gravestone-rule = Dodaje 1 do mnożnika za każde życie, którego ci brakuje.
charm-hourglass = Klepsydra
charm-hourglass-rule = Każda niezużyta próba z ostatniej sali z liczbami to 2 koty więcej.
charm-mouse = Mysz
charm-mouse-rule = Każde 2 koty złapane w ostatniej kociej sali to 1 karta więcej.
charm-compass = Kompas
charm-compass-rule = Podwaja mnożnik, jeśli w poprzedniej sali była inna gra.
charm-mirror = Lustro
charm-mirror-rule = Kopiuje amulet po swojej lewej.
charm-keys = Pęk kluczy
charm-keys-rule = Dodaje 1 do mnożnika za każdy amulet, który zadziała przed nim.
charm-skull = Zła czaszka
charm-skull-rule = Podwaja mnożnik, ale tracisz trzy razy więcej żyć.
charm-thorn = Zły cierń
charm-thorn-rule = Podwaja mnożnik, ale koty są szybsze, remis przegrywa i masz 1 próbę mniej.
charm-longshot = Fuks
charm-longshot-rule = Pokazuje szanse, a trafienie przy szansie poniżej 40% dodaje 15 do mnożnika.
charm-ladder = Drabina
charm-ladder-rule = Każde trafione „Wyżej” od ostatniego „Niżej” dodaje 1 do mnożnika.
charm-seesaw = Huśtawka
charm-seesaw-rule = Trafiony typ odwrotny do poprzedniego potraja mnożnik.
charm-bait = Przynęta
charm-bait-rule = Jeśli poprzedni kot uciekł, złapanie dodaje 7 do mnożnika.
charm-cushion = Poduszka
charm-cushion-rule = Kot złapany najwyżej 0,3 sekundy przed ucieczką potraja mnożnik.
charm-drum = Bębenek
charm-drum-rule = Pacnij pustą norę, gdy widać kota, a ten kot da 12 cukierków więcej.
charm-ember = Iskierka
charm-ember-rule = Liczba odkryta w ostatniej próbie mnoży przez 5.
charm-snuffer = Gasidło
charm-snuffer-rule = Każda próba na zgaszonej już świeczce dodaje 5 do mnożnika tej liczby.
charm-ivy = Bluszcz
charm-ivy-rule = Po każdym „za mało” ta liczba daje 30 cukierków więcej.
charm-rod = Wędka
charm-rod-rule = Zdobyty cel daje rybkę.
charm-fishbowl = Akwarium
charm-fishbowl-rule = Dodaje 1 do mnożnika za każdą rybkę wniesioną do sali, najwyżej 5.
charm-gull = Głodna mewa
charm-gull-rule = Zjada rybkę przy każdych drzwiach, a najedzona dodaje 3 do mnożnika.

## Rooms and bosses

twist-patch = Grządka dyń
twist-patch-rule = 24 koty, po 5 cukierków.
twist-stampede = Galop
twist-stampede-rule = 32 szybsze koty.
twist-impostors = Oszuści
twist-impostors-rule = Z każdym kotem wyskakuje dynia. Nie ruszaj jej!
twist-gold-rush = Żyła złota
twist-gold-rush-rule = Koty są szybsze, a co szósty jest złoty.
twist-table = Stół wiedźmy
twist-table-rule = 16 kart, 10 cukierków za trafienie.
twist-no-ties = Bez remisu
twist-no-ties-rule = 16 kart, a remis przegrywa.
twist-long-game = Długa gra
twist-long-game-rule = 20 kart i widać szanse.
twist-high-society = Wyższe sfery
twist-high-society-rule = 16 kart, od 7 do króla.
twist-seance = Seans
twist-seance-rule = 4 liczby, po 30 cukierków.
twist-stingy = Skąpy duch
twist-stingy-rule = 4 liczby, tylko po 4 próby.
twist-whispers = Szepty
twist-whispers-rule = 6 liczb od 1 do 7, po 3 próby.
twist-patient = Cierpliwy duch
twist-patient-rule = 3 liczby, po 7 prób.
boss-fog = Mgła
boss-fog-rule = Zasłania środkowy rząd nor.
boss-pumpkins = Dyniowy Król
boss-pumpkins-rule = Z każdym kotem wyskakują dwie dynie.
boss-headless = Rycerz bez Głowy
boss-headless-rule = Gra bez waletów, dam i króli.
boss-magpie = Sroka
boss-magpie-rule = Kradnie 4 z twoich 16 kart.
boss-frost = Mróz
boss-frost-rule = Mówi tylko, czy jest cieplej, czy zimniej niż poprzednio.
boss-jester = Błazen
boss-jester-rule = Przy każdej liczbie może raz skłamać.
boss-owl = Sowa
boss-owl-rule = Zamyka salę, gdy uciekną 3 koty.
boss-spider = Pająk
boss-spider-rule = Każde pudło kosztuje cię 1 kartę więcej.
boss-mummy = Mumia
boss-mummy-rule = Masz 6 prób, a przy każdej kolejnej liczbie o 1 mniej.
boss-sandman = Piaskowy Dziadek
boss-sandman-rule = Twój pierwszy amulet od lewej śpi.
boss-toad = Ropucha
boss-toad-rule = Amulety, które mnożą, tylko dodają: ×3 to teraz +2.
boss-miser = Sknera
boss-miser-rule = Żaden sukces nie daje więcej niż jedną dziesiątą celu.

## Painted signs, which `scripts/assets` letters. Capitals, with a / where the line breaks.

sign-cat = ZŁAP/KOTA
sign-cards = WYŻEJ/CZY NIŻEJ
sign-number = JAKA/LICZBA?
sign-night = GODZINA/DUCHÓW
sign-number-title = JAKA LICZBA?
sign-card-letters = A W D K

## The desktop entry and the store description

package-kind = Gra arcade
package-summary = Salon gier retro na Halloween: trzy szybkie gry
package-keywords = halloween;kot;karty;liczba;retro;impreza;
package-about = Trzy szybkie pikselowe gry na Halloween. Graj myszą, klawiaturą, padem lub dotykiem. Wyniki i powtórki zostają na twoim komputerze.
package-cat = Złap czarnego kota: pacnij każdego, zanim się schowa
package-cards = Wyżej czy niżej: typuj następną kartę, solo lub przeciw Wiedźmie
package-number = Jaka liczba?: odkryj liczbę ducha, zanim skończą ci się próby
package-party = Wieczór gier: trzy gry dla dwóch do czterech osób na jednej kanapie
package-lives = Dziewięć żyć: wejdź na latarnię morską z amuletami, które naginają zasady
