### Model-made, and not yet checked by a native speaker.
###
### Glossary. The player is «ты», with no past tense or adjective that shows their gender.
### round: раунд; streak: серия; row (Coven): тур; pot: котёл; bank: взять; call: ответ; tie: равная карта;
### pattern: комбо; guess: попытка; secret: число; ghost: призрак; Novice, Witch, Crone: Ученица, Ведьма, Яга;
### sweets: конфеты; charm: амулет; room: зал; door: дверь; boss: босс; moon: луна; target: цель;
### success: успех; multiplier: множитель; lamp: маяк; seat: место; ticket: билет; look: наряд; pack: набор;
### paw: лапа; swipe: цапнуть, цап; empty swipe: промах; hole: нора; Helping paw: Лапа помощи;
### leaderboard: рейтинг; best: рекорд; replay: повтор; challenge: вызов; practice: разминка; game speed: темп; pad: геймпад.

## Everywhere

language-name = Русский
arcade-title = Black Cat Arcade
percent = { $percent }%
ordinal = { $number }-е
month = { $month ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    }
month-short = { $month ->
        [1] янв
        [2] фев
        [3] мар
        [4] апр
        [5] мая
        [6] июн
        [7] июл
        [8] авг
        [9] сен
        [10] окт
        [11] ноя
       *[12] дек
    }
weekday = { $weekday ->
        [1] Понедельник
        [2] Вторник
        [3] Среда
        [4] Четверг
        [5] Пятница
        [6] Суббота
       *[7] Воскресенье
    }
weekday-short = { $weekday ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Вс
    }
date-long = { weekday }, { day-and-month } { $year }
date-short = { $day } { month-short } { $year }
day-and-month = { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }
month-and-year = { month } { $year }
dismiss = Скрыть сообщение
back = Назад
points = { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    }
on = Вкл
off = Выкл
step-down = { $name }: меньше
step-up = { $name }: больше
named-value = { $name } { $value }
tap = Жми
click = Кликни
chosen = Выбрано. { $detail }

## Catch the Black Cat

cat-place = { $hole ->
        [0] Верх слева
        [1] Верх
        [2] Верх справа
        [3] Слева
        [4] Центр
        [5] Справа
        [6] Низ слева
        [7] Низ
       *[8] Низ справа
    }
cat-slowest = Дольше всего лапа шла к норе { $hole ->
        [0] вверху слева
        [1] вверху
        [2] вверху справа
        [3] слева
        [4] в центре
        [5] справа
        [6] внизу слева
        [7] внизу
       *[8] внизу справа
    }.
cat-miss = Мимо
cat-splat = Шмяк!
cat-hole-top-left = Нора вверху слева
cat-hole-top = Нора вверху
cat-hole-top-right = Нора вверху справа
cat-hole-left = Нора слева
cat-hole-centre = Нора в центре
cat-hole-right = Нора справа
cat-hole-bottom-left = Нора внизу слева
cat-hole-bottom = Нора внизу
cat-hole-bottom-right = Нора внизу справа
cat-hint-point = на кота, пока он не удрал
cat-hint-keys = цапни кота в норе
cat-hint-hold = Тяни
cat-hint-stick = стик
cat-hint-dpad = или крестовину
cat-hint-aim = в сторону кота,
cat-hint-swipe = цап!
cat-help-catch = Из норы выглянет кот. Цапни его, пока не удрал, и получишь очко.
cat-help-aim = Цапнешь пустую нору — лапа на миг замрёт. Сначала прицелься!
cat-help-ties = При равном счёте побеждает самый меткий, а потом — самый быстрый.
cat-title = Поймай Черныша
cat-easy = Легко
cat-easy-blurb = 30 секунд, каждую секунду новый кот.
cat-easy-help = У тебя 30 секунд. Каждую секунду новый кот: всего их 30.
cat-hard = Трудно
cat-hard-blurb = 20 секунд, и коты куда шустрее.
cat-hard-help = У тебя 20 секунд. Каждые 0,7 секунды новый кот: всего их 29.
cat-midnight = Полночь
cat-midnight-blurb = Без таймера, три жизни, а коты всё шустрее.
cat-midnight-help = Лови всех котов. Они всё шустрее, а потом полезут по двое.
cat-help-lives = У тебя три жизни. Удрал кот — минус жизнь.
cat-help-decoy = Не трогай тыквы! Цапнешь — потеряешь жизнь.
cat-help-golden = За кота — 1 очко. За редкого золотого кота — 5.
cat-help-multiplier = Каждые 10 котов подряд повышают множитель. Любая ошибка его сбросит.
cat-plain = Кот
cat-golden = Золотой кот
cat-decoy = Тыква
cat-escaped = Удрали
lives = Жизни
cat-multiplier = Множитель
cat-result-none = Кот наплакал!
cat-result-flawless = Мурчательно!
cat-result-long-night = Вот это ночка!
cat-result-night = Ночь прошла
cat-result-most = Славный улов!
cat-result-few = Ну и шустрики!
cat-millis = { $millis } мс
cat-caught = Поймано
cat-accuracy = Точность
cat-median-reaction = Обычная реакция
cat-best-reaction = Лучшая реакция
cat-paw-first = Твоей лапе нужно около { $millis } мс. Сможешь быстрее?
cat-paw-usual = Лапа была быстра, как всегда.
cat-paw-quicker = Лапа была на { $millis } мс быстрее обычного.
cat-paw-slower = Лапа была на { $millis } мс медленнее обычного.
cat-call-golden = Золото { $place }
cat-call-decoy = Тыква { $place }
cat-life-lost = Минус жизнь
cat-time-up = Время!
cat-coach-point = на кота!
coach-press = Нажми
cat-coach-and = и нажми
cat-practice = Кот для разминки: { $place }

## Higher or Lower

card-name = { $rank ->
        [1] туз
        [2] двойка
        [3] тройка
        [4] четвёрка
        [5] пятёрка
        [6] шестёрка
        [7] семёрка
        [8] восьмёрка
        [9] девятка
        [10] десятка
        [11] валет
        [12] дама
       *[13] король
    } { $suit ->
        [0] треф
        [1] бубен
        [2] червей
       *[3] пик
    }
cards-reshuffled = Перемешано
cards-higher = Больше
cards-lower = Меньше
cards-bank = Взять
cards-skip = Сразу к итогу
cards-hint-point = на ответ: карта будет больше или меньше?
cards-hint-point-bank = на ответ или возьми очки из котла
cards-hint-next = Новая карта:
cards-hint-higher = больше
cards-hint-lower = меньше
cards-hint-bank = взять
cards-help-call = Следующая карта больше или меньше? Туз — младшая карта, король — старшая.
cards-help-streak = Верный ответ даёт очко. Ошибка сбрасывает счёт до 0.
cards-help-finish = Жми «Хватит», когда захочешь. В зачёт идёт самая длинная серия.
cards-help-stakes = Следующая карта больше или меньше? Туз — младший. Равная карта выигрывает.
cards-help-pot = Верные ответы подряд кладут в котёл 1, потом 2, потом 3. Жми «Взять» — и очки твои.
cards-help-patterns = Пара даёт ещё 3. Три карты одной масти — 5. Ряд вроде 4-6-5 — ещё 10.
cards-help-turns = Ошибка отнимает котёл и одну из 3 жизней. После ошибки или «Взять» ход переходит.
cards-help-witch = Набери с одной колоды больше, чем она. Твой счёт — разница. «Стоп» — сдаться.
cards-rivals = Дуэль
cards-title = Больше-меньше
cards-classic = Классика
cards-classic-blurb = Вся колода. Сколько карт угадаешь подряд?
cards-classic-help = Равная карта выигрывает. Кончатся 52 карты — их перемешают снова.
cards-easy = Легко
cards-easy-blurb = Только от туза до десятки, и видны шансы.
cards-easy-help = Следующая карта больше или меньше? Они идут от туза, младшего, до десятки.
cards-help-odds = Равная карта выигрывает. Выпасть может любая, а твои шансы видны.
cards-hard = Трудно
cards-hard-blurb = Равная карта — ошибка. Длиннее серия — меньше времени.
cards-hard-help = Верный ответ даёт очко. Ошибка или равная карта сбрасывает счёт до 0.
cards-help-clock = На ответ 5 секунд, и на полсекунды меньше за каждые 3 очка.
cards-help-slow = Не успеешь — это ошибка. Не успеешь дважды подряд — конец раунда.
cards-stakes = Риск
cards-stakes-blurb = Три жизни, одна колода. Копи очки в котле и бери их вовремя.
cards-help-lives = Ошибка отнимает котёл и одну из 3 жизней.
cards-help-one-pass = Колоду проходят один раз. Когда она кончится, котёл достанется тебе.
cards-versus-novice = С Ученицей
cards-versus-novice-blurb = «Риск» против юной ведьмочки. Она ещё учится.
cards-versus-witch = С Ведьмой
cards-versus-witch-blurb = «Риск» против Ведьмы. Она играет уверенно.
cards-versus-crone = С Ягой
cards-versus-crone-blurb = «Риск» против Бабы-яги. Она помнит каждую карту.
cards-versus-friend = С другом
cards-versus-friend-blurb = «Риск» на двоих, по очереди. Без рейтинга.
cards-help-friend = Колода общая. Кто возьмёт больше, тот и победит.
cards-face-up = Карта: { $card }
cards-pair = Пара
cards-flush = Масть
cards-run = Ряд
cards-you = Ты
cards-novice = Ученица
cards-crone = Яга
cards-witch = Ведьма
cards-your-turn = Твой ход.
cards-their-turn = Ходит { $name }.
cards-right = { $call } — верно! +{ $points }
cards-right-plain = { $call } — верно!
cards-wrong = { $call } — ошибка.
cards-wrong-pot = { $call } — ошибка. Котёл ({ $lost }) сгорел.
cards-wrong-streak = { $call } — ошибка. Серия из { $lost } сгорела.
cards-too-slow = Поздно!
cards-banked = Взято: { $points }.
cards-seat-news = { $name }: { $news }
cards-pot = Котёл
part-of-whole = { $part } из { $whole }
cards-right-calls = Угадано карт
cards-biggest-bank = Лучший котёл
cards-patterns = Комбо
cards-result-haul = Вот это улов!
cards-result-no-lives = Жизней нет
cards-result-banked = Очки в кармане
cards-result-streak = Вот это серия!
cards-result-some = Хорошее чутьё
cards-result-none = В этот раз без очков
cards-result-draw = Ничья!
cards-result-beat = { $witch } побеждена!
cards-result-beaten = Победила { $witch }
cards-result-forfeit = Ты сдаёшься
cards-result-winner = Победа: { $name }!
cards-result-given-up = Дуэль прервана
cards-your-skill = Ответы с лучшим шансом: { $count } из { $calls }.
cards-their-skill = { $name }: ответов с лучшим шансом — { $count } из { $calls }.
cards-unlucky = Не повезло! Шанс был { $percent }%, а тут { $card }.
cards-next = Далее
cards-left = Ещё { $count }
cards-face-down = Следующая карта закрыта
cards-deck = Карт в колоде: { $count }
cards-trail = До этого: { $cards }
cards-question = Больше или меньше?
cards-rival-lives = { $name }: жизни { $count }
cards-pattern-bonus = { $pattern } +{ $bonus }
cards-pattern-made = { $pattern }: есть
cards-ties-win = Равная: ОК
cards-ties-lose = Равная: нет
cards-order-kings = Туз — младший, король — старший
cards-order-tens = Туз — младший, десятка — старшая
cards-order-from = Карты идут от { $rank } до короля
cards-foreseen = Далее: { $card }
cards-ranks-left = { $order }. Сколько каких осталось, начиная с тузов: { $counts }
cards-coach-higher = Карта мелкая! Дальше, скорее всего, больше.
cards-coach-lower = Карта крупная! Дальше, скорее всего, меньше.

## Goals and rewards

reward-hat-bow = Бант
goal-hat-bow = Поймай первого кота
reward-paw-ginger = Рыжая лапа
goal-paw-ginger = Поймай 200 котов за всё время
reward-hat-pumpkin = Шляпа-тыква
goal-hat-pumpkin = Поймай 5 золотых котов, например в «Полночи»
reward-paw-bone = Лапа скелета
goal-paw-bone = Поймай всех без промаха на «Трудно»
reward-hat-crown = Корона
goal-hat-crown = Продержись 150 секунд в «Полночи»
reward-back-web = Паучьи карты
goal-back-web = Угадай карту
reward-back-moon = Лунные карты
goal-back-moon = Угадай 8 карт подряд
reward-back-bats = Карты ночи
goal-back-bats = Возьми 50 очков за раунд «Риска»
reward-hat-witch = Шляпа ведьмы
goal-hat-witch = Победи в дуэли любую ведьму
reward-scene-menu-blood = Алая луна
goal-scene-menu-blood = Победи Ягу 10 раз
reward-flame-blue = Синий огонь
goal-flame-blue = Назови число
reward-flame-green = Зелёный огонь
goal-flame-green = Угадай все пять чисел за раунд
reward-hat-top = Цилиндр
goal-hat-top = Угадай 10 чисел на «Трудно»
reward-paw-ghost = Лапа духа
goal-paw-ghost = Раскуси 5 обманов призрака
reward-scene-menu-aurora = Сияние
goal-scene-menu-aurora = Угадай все пять чисел за раунд «Вруна»
reward-hat-keeper = Фуражка
goal-hat-keeper = Победи босса
reward-hat-lamp = Шляпа-маяк
goal-hat-lamp = Зажги маяк
reward-hat-moon = Шляпа-луна
goal-hat-moon = Победи под пятой луной

## The desktop

failure-box = Игру придётся закрыть: { $cause }
failure-no-display = нет дисплея, чтобы открыть окно. Запусти игру с рабочего стола (X11 или Wayland) или играй в этом терминале: `black-cat-arcade text`.
failure-no-library = не хватает системной библиотеки. В Debian или Ubuntu: `sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1`.
failure-no-driver = не найден видеодрайвер. Установи или обнови драйвер Vulkan, OpenGL, Metal или DirectX 12 (в Debian или Ubuntu: `sudo apt install libegl1 libgl1-mesa-dri`) или играй в терминале: `black-cat-arcade text`.
failure-display = дисплей или его драйвер перестал работать. { $saved }
failure-saved = Раунд сохранён: запусти игру снова, чтобы продолжить.
failure-unsaved = Последние раунды могли не сохраниться.
failure-cause = Причина: { $cause }
failure-report = Отчёт лежит в { $path }
failure-crash = извини, что-то пошло не так. { $saved } { $report }
copied = Скопировано в буфер.
not-copied = Не удалось скопировать: { $cause }.
nothing-to-paste = В буфере обмена нет текста.
opened = Открыто вне игры.
not-opened = Здесь нечем открыть { $target }
nothing-chosen = Файл не выбран.
or-drop-file = { $status } Его можно и перетащить в это окно.
screensaver-reason = Идёт игра
list = { $first }, { $next }
sentences = { $first }. { $next }

## What Number?

number-lit = Горит
number-dim = Тлеет
number-out = Погасла
number-field = Твоё число
number-guess = Ответ
number-next = Новое число
number-hint-dpad = Крестовина
number-hint-point-candle = на свечу и угадай число призрака
number-hint-point-digits = на цифры числа, потом на «Ответ»
number-hint-type = Введи число,
number-hint-to-guess = готово
number-hint-pick-candle = выбери свечу,
number-hint-guess = готово
number-hint-pick-digits = набери цифры, потом «Ответ»
number-help-hint = Не угадаешь — призрак подскажет, много это или мало.
number-help-run = Угадай до пяти чисел подряд. При равном счёте выше тот, у кого меньше попыток.
number-title = Какое число?
number-classic = Классика
number-classic-blurb = Угадай число от 1 до 20 за пять попыток.
number-little = До 10
number-little-blurb = Угадай число от 1 до 10. Точки помогут считать.
number-help-range = Призрак загадал число от 1 до { $top }. У тебя { $guesses } { $guesses ->
        [one] попытка
        [few] попытки
       *[other] попыток
    }.
number-help-candles = Каждое число — свеча. Она гаснет, если число точно не подходит.
number-hard = Трудно
number-hard-blurb = Угадай число от 1 до 100 за семь попыток.
number-help-bar = Полоска сжимается и показывает, где ещё может быть число. Пробуй середину!
number-liar = Врун
number-liar-blurb = От 1 до 20 за семь попыток, но призрак может разок соврать.
number-help-lie = Про каждое число он может раз соврать! Но если угадаешь — сознается.
number-help-dim = Не подошла к одной подсказке — свеча тлеет, к двум — гаснет.
number-riddle = Я загадал число от { $low } до { $high }.
number-riddle-liar = Я загадал число от { $low } до { $high }. Могу раз соврать!
number-progress = Число { $place } из { $all }
number-too-low = { $guess } — это мало.
number-too-high = { $guess } — это много.
number-right = { $guess } — верно!
number-wrong = { $guess } — не то.
number-warmer = { $guess } — теплее.
number-colder = { $guess } — холоднее.
number-riddle-odd = { $riddle } Нечётное.
number-riddle-even = { $riddle } Чётное.
number-secret-out = Это число уже раскрыто.
number-secret-hidden = Сначала угадай это число.
number-empty = Ничего не введено.
number-not-a-number = Это не число.
number-not-whole = Только целые числа.
number-out-of-range = Такого числа тут нет.
number-tried = Число { $guess } уже было.
number-refused = { $cause } Выбери число от 1 до { $top }.
number-attempts = Попытки
number-result-secret = Пока секрет
number-result-all = Молодец! Все пять!
number-result-found = Молодец! Это { $secret }
number-result-missed = Это было число { $secret }
number-found = Угадано чисел
number-guesses = Всего попыток
number-lie = Призрак соврал в { $place }-й попытке, про число { $guess }.
number-no-lie = В этот раз призрак не врал.
number-lucky = Называть { $guess } было рискованно, но тебе повезло!
number-gamble = Называть { $guess } было рискованно. Верный ход — { $safe }.
number-skill = Каждый ход вёл прямо к победе. Мастерски!
number-so-far = Уже было: { $answers }
number-range = От { $low } до { $high }
number-no-attempts = Попыток больше нет. Это было { $secret }.
terminal-again = Play again? (y/n)
terminal-thanks = Thanks for playing!
terminal-prompt = Attempts left { $attempts }. Your guess:
number-coach-type = Пробуй середину: введи { $number } и жми
number-coach-keypad = Пробуй середину: { $number }, потом «Ответ»
number-coach-candle = на среднюю свечу, { $number }
number-coach-pad = Выбери среднюю свечу, { $number }, и нажми

## Keys and buttons

action-up = Вверх
action-down = Вниз
action-left = Влево
action-right = Вправо
action-next = Другая кнопка
action-confirm = Выбрать
action-back = Назад
action-pause = Пауза
binding-no-action = действия { $id } нет; есть такие: { $known }
binding-no-key = { $name } — не клавиша вроде H, KeyQ, ArrowUp или Space
binding-no-button = { $name } — не кнопка геймпада вроде South, DPadUp или Start
key-escape = Esc
key-enter = Enter
key-numpad = Num { $key }
key-space = Пробел
key-tab = Tab
key-backspace = Backspace
key-up = Вверх
key-down = Вниз
key-left = Влево
key-right = Вправо
pad-a = A
pad-b = B
pad-x = X
pad-y = Y
pad-cross = Крест
pad-circle = Круг
pad-square = Квадрат
pad-triangle = Треугольник
pad-south = Нижняя
pad-east = Правая
pad-west = Левая
pad-north = Верхняя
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
pad-up = Крестовина вверх
pad-down = Крестовина вниз
pad-left = Крестовина влево
pad-right = Крестовина вправо
pad-start = Start
pad-select = Select
controls-by-key = { $action }, клавиатура
controls-by-pad = { $action }, геймпад
controls-either = { $one } или { $other }
controls-unset = Нет
controls-everywhere = Везде
controls-reset-title = Вернуть всё?
controls-reset-question = Все клавиши и кнопки станут такими, как в начале.
controls-reset = Сбросить
controls = Кнопки
rebind-key = { $action }: нажми клавишу.
rebind-button = { $action }: нажми кнопку геймпада.
rebind-unchanged = { $action }: как было.
rebind-needed = Это единственная кнопка для «{ $other }». { $action }: как было.
rebind-set = { $action }: готово.
rebind-displaced = { $action }: готово. Кнопка была занята ({ $others }), там теперь другая.
controls-were-reset = Все кнопки снова как в начале.
action-repeat = Повторить
action-leave = Уйти из зала

## Saved data

records-unreadable = Не удалось прочитать записи: { $cause }.
saving-works = Сохранение работает.
fault-gone = файл пропал
fault-damaged = файл повреждён
fault-in-use = файл повреждён и всё ещё открыт в другой копии игры
fault-newer = файл от более новой версии игры
fault-full = диск заполнен
fault-read-only = папка или файл только для чтения
fault-busy = файл занят другой программой
store-trouble = Не удаётся сохранить { $path }: { $cause }.
fault-cannot-open = файл не открывается: возможно, нет прав
fault-disk-error = ошибка диска: возможно, он заполнен
fault-in-the-way = на месте папки лежит файл
store-bad-rows = Часть записей в { $path } испорчена и пропущена.
name-empty = В имени нужен хотя бы один знак.
name-control = В имени нельзя ставить табуляцию, переносы и другие служебные знаки.
name-long = Предел длины имени — { $most }, а тут { $length } { $length ->
        [one] знак
        [few] знака
       *[other] знаков
    }.
name-accents = В имени слишком много надстрочных и составных знаков.
player-number = Игрок { $number }
name-taken = Игрок по имени { $name } уже есть.
players-unreadable = Список игроков не читается: { $cause }.
store-damaged = Файл { $path } повреждён и отложен под именем { $kept }.
store-missing = Файл { $path } пропал.
store-restored = Записи взяты из последней копии, от { $time }.
store-afresh = Резервной копии нет, поэтому записи начаты заново.
store-newer = Файл { $path } от более новой версии игры, и он не тронут. Играть можно, но эта версия ничего не сохранит.
store-backup-failed = Не удалось сделать копию { $path }: { $cause }.
fault-crashed = случился сбой
store-replaced = Файл { $path } заменили не из игры. Теперь в ходу новый.

## The Witching Hour

calendar-unfinished = Не доиграно
previous-month = Месяц назад
next-month = Месяц вперёд
calendar-played = Сыграно ночей за месяц: { $nights }
calendar = Календарь
night-next = Новый раунд
night-see = Итоги ночи
night-next-player = Кто следующий?
night-next-player-about = Кто теперь сыграет раунды этой ночи?
night-shared = { arcade-title }, { night-title }, { $date }: { $total }
night-shared-slowed = { night-shared }, темп { $speed }%
night-unplayed = не сыграно
night-leg = { $round }: { $points }
night-total = За ночь: { $points }
night-about = Три коротких раунда, сегодня одни и те же для всех. В зачёт идёт одна попытка.
night-play = Старт
night-copy = Копировать
night-last = Вчера
night-title = Час ведьм
night-slowed-board = Рейтинг для темпа { $speed }%
night-watch = Смотреть: { $name }, { $game }
night-row = { $rank }. { $name }, { $points }

## Other screens

cancel = Отмена
credits-link = { $licence }. Откроет { $address }
credits-own = { arcade-title } { $version }. Код, рисунки и музыка у игры свои, под лицензией { $licence }. Каждая строка ниже откроется в браузере.
credits-translations = Переводы сделаны нейросетью, и носители языка их ещё не проверяли.
credits-home = Сайт игры
credits-source = Исходный код
credits-fonts = Шрифты
credits-libraries = Библиотеки
credits = Об игре
feedback-about = Твой текст сохранится в файл вместе с версией игры, данными о системе и последним раундом. Ничего не отправляется.
feedback-bug = Есть ошибка
feedback-bug-title = Ошибка
feedback-idea = Есть идея
feedback-idea-title = Идея
feedback-folder = Открыть папку
feedback-online = Написать на сайте
saved-as = Сохранено: { $path }
feedback = Отзыв
feedback-empty = Сначала напиши текст.
not-saved-in = Не удалось сохранить в { $folder }: { $cause }.
feedback-saved = Сохранено. Спасибо!
keyboard-pages =
    абв 1234567890абвгдеёжзийклмнопрстуфхцчшщъыьэюя-'.,
    abc 1234567890abcdefghijklmnopqrstuvwxyz-'.,
    àéñ àáâãäåæçèéêëìíîïñòóôõöøœùúûüýßčćłńřšşžğı
    єії єіїґўјљ
    ?!+ ?!+=:;()/&@#%*_"<>[]
keyboard-capitals = Загл.
keyboard-other = Другие буквы
erase = Сотри
keyboard-paste = Вставь
previous-game = Предыдущая игра
next-game = Следующая игра
previous-mode = Предыдущий режим
next-mode = Следующий режим
leaderboard-fresh-only = Раундов по коду и из «Часа ведьм» тут нет: их расклад можно узнать заранее.
leaderboard-unreadable = Не удалось прочитать рейтинг: { $cause }.
leaderboard-empty = В рейтинге пока пусто. Иди разбуди кота!
leaderboard-speed = Темп { $speed }%
leaderboard-rules = Правила { $version }
earlier-rules = Здесь игра идёт по старым правилам.
leaderboard-everyone = Все
leaderboard-own = Только я
leaderboard = Рейтинг
leaderboard-row = { $rank }. { $name }, { $score }, { $date }
leaderboard-watch = Смотреть раунд
leaderboard-rounds = Раунды
leaderboard-average = Сейчас в среднем
leaderboard-recent = Последние итоги, от старых к новым: { $scores }
menu-play = Играй!
menu-best = Рекорд { $score }
continue = Доиграть
menu-continue = Доиграть: { $round }
menu-to-play = играть
menu-pick = на автомат и играй
menu-playing-as = Играет { $name }
quit = Выход
code-title = Код вызова
more-code = Ввести код
more-code-about = Сыграй раунд друга и побей его счёт.
replays-title = Повторы
more-replays-about = Посмотри сохранённый раунд.
more-feedback-about = Запиши ошибку или идею.
more-credits-about = Шрифты, библиотеки и лицензии.
more-porch-about = Оставь игры гостям.
porch = Режим гостей
porch-visitors = Гости выбирают маску, немного играют и попадают в таблицу вечера.
porch-apart = Твоих игроков, рекорды и настройки они не увидят и не изменят.
porch-way-out = Чтобы выйти, удерживай замок три секунды и реши пример.
porch-pick-face = Выбери маску
porch-turn-ends = Секунд до конца: { $seconds }
porch-place = Сегодня { $rank } место из { $players }
porch-next = Следующий
porch-board = Таблица вечера
porch-board-empty = Ещё никто не играл. Начни ты!
porch-row = { $rank }. { $name }, { $score }
porch-press = Нажми и играй
porch-owner = Для взрослых
porch-hold = Удерживай три секунды.
porch-wait = Подожди здесь три секунды.
porch-sum = Сколько будет { $first } умножить на { $second } плюс { $hundreds }?
porch-six-to-nine = шесть, семь, восемь, девять
porch-two-to-five-hundred = двести, триста, четыреста, пятьсот
porch-answer = Ответ
porch-erase = Стереть
porch-wrong = Ответ неверный.
porch-show-sound = Звук, пока никто не играет
porch-clear = Очистить таблицу
porch-clear-question = Имена и очки всех гостей будут удалены.
porch-clear-yes = Очистить
porch-cleared = Таблица пуста.
porch-leave = Выйти из режима гостей
face-cat-visitors = Храбрый кот, Весёлый кот, Шустрый кот, Мудрый кот, Хитрый кот, Добрый кот
face-pumpkin-visitors = Храбрая тыква, Весёлая тыква, Шустрая тыква, Мудрая тыква, Хитрая тыква, Добрая тыква
face-ghost-visitors = Храбрый призрак, Весёлый призрак, Шустрый призрак, Мудрый призрак, Хитрый призрак, Добрый призрак
face-witch-visitors = Храбрая ведьма, Весёлая ведьма, Шустрая ведьма, Мудрая ведьма, Хитрая ведьма, Добрая ведьма
face-vampire-visitors = Храбрый вампир, Весёлый вампир, Шустрый вампир, Мудрый вампир, Хитрый вампир, Добрый вампир
face-mummy-visitors = Храбрая мумия, Весёлая мумия, Шустрая мумия, Мудрая мумия, Хитрая мумия, Добрая мумия
face-skull-visitors = Храбрый череп, Весёлый череп, Шустрый череп, Мудрый череп, Хитрый череп, Добрый череп
face-bat-visitors = Храбрая мышка, Весёлая мышка, Шустрая мышка, Мудрая мышка, Хитрая мышка, Добрая мышка
face-owl-visitors = Храбрая сова, Весёлая сова, Шустрая сова, Мудрая сова, Хитрая сова, Добрая сова
face-wolf-visitors = Храбрый волк, Весёлый волк, Шустрый волк, Мудрый волк, Хитрый волк, Добрый волк
face-frog-visitors = Храбрая жаба, Весёлая жаба, Шустрая жаба, Мудрая жаба, Хитрая жаба, Добрая жаба
face-monster-visitors = Храбрый монстр, Весёлый монстр, Шустрый монстр, Мудрый монстр, Хитрый монстр, Добрый монстр
more = Ещё
quit-title = Выйти?
quit-question = Сохранить не удаётся: если выйдешь, потеряешь { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }. Пока игра открыта, она пробует снова.
quit-anyway = Всё же выйти
replays-entry = { $player }, { $mode }, { $score }
replays-unreadable = Не удалось прочитать повторы: { $cause }.
replays-none = Повторов пока нет. Сохрани повтор после раунда: «Детали», потом «Другу».
replays-choose = Выбрать файл
rules-pointer = Мышь или палец
rules-keyboard = Клавиши
rules-gamepad = Геймпад
rules-pause = пауза
rules-controls = { $device }: { $controls }
rules = Правила
share-about = По этому коду друг сыграет тот же раунд и попробует побить твой счёт: { $score }.
share-code = Код { $code }
share-where = Код вводят в меню, в разделе «Ещё».
share-copy = Копировать
share-save = Повтор в файл
share = Другу
share-refused = Не удалось сохранить повтор раунда: { $cause }.
done = Готово
entry-full = Сюда войдёт только { $most } { $most ->
        [one] знак
        [few] знака
       *[other] знаков
    }.
wardrobe-own-cat = Твой кот
wardrobe = Гардероб
wardrobe-wear = Выбрать
wardrobe-worn = В игре
wardrobe-detail = { $task }. { $state }
wardrobe-put-on = Теперь в игре: { $reward }.
wardrobe-taken-off = Больше не в игре: { $reward }.
wardrobe-locked = Как открыть: { $task }.
watch-again = Ещё раз
watch-by = { $player }: { $score }
watch-double = Вдвое быстрее
watch-skip = Промотать
watch-save = В файл
watch-gone = он больше не хранится

## Playing a round

watch = Повтор
details-modes = Режимы
details = Детали
details-board = в рейтинге
details-slowed-board = в рейтинге для темпа { $speed }%
details-alone = { $own } место среди твоих раундов. Кроме тебя, { $board } никого.
details-placed = { $rank } место из { $players } { $board } и { $own } среди твоих раундов.
details-challenge = Записано без рейтинга: это раунд по коду.
details-night = Записано без рейтинга: у ночи своя таблица.
details-seeded = Записано без рейтинга: расклад был задан.
details-unranked = Записано без рейтинга.
score = Счёт
best = Рекорд
to-beat = Побей
time = Время
hud-replay = Повтор
practice = Разминка
hud-slowed = Темп { $speed }%
hud-mode = Режим
hud-seeded = Задано
hud-challenge = Вызов
tonight = Сегодня
lobby-challenge = Тебе вызов: побьёшь счёт { $score }?
lobby-night = { night-title }: одна попытка в зачёт
lobby-practice = { night-title }: разминка
start = Старт
pause = Пауза
hint-saving-fails = Не сохраняется: { $cause }.
hint-notice = Есть сообщение. Прочти его в паузе.
menu = Меню
reset-title = Заново?
reset-question = Твой новый рекорд ({ $score }) пропадёт. А «Стоп» его сохранит.
reset = Заново
pause-menu-night = Попытка тебя подождёт.
pause-menu-host = Игра тебя подождёт.
stop-title = Стоп?
stop-question = Игра закончится насовсем. А если выйти через «Меню», она тебя подождёт.
replace-title = Закончить отложенную игру?
replace-question = { $round }: игра ждёт тебя, счёт { $score }. Начнёшь новую — эта закончится.
replace-no = Оставить
replace-yes = Начать новую
pause-menu-about = Раунд кончится и пойдёт в зачёт.
resume = Играть
pause-resume-about = Вернуться в игру.
stop = Стоп
pause-stop-about = Закончить и узнать результат.
pause-reset-about = Начать сначала, без зачёта.
pause-rules-about = Как играть.
pause-settings-about = Звук, экран и кнопки.
paused = Пауза
result-unlocked = Открыто: { $reward }
result-lead = Отрыв { $points }
play-again = Ещё раз
result-challenge-won = Счёт вызова ({ $score }) побит!
result-challenge-tied = Ничья! У тебя тоже { $score }.
result-challenge-lost = Надо было побить счёт { $score }.
result-night = +{ $points }, всего { $total }
result-practice = { points } в разминке.
result-new-best = Рекорд!
result-best = Твой рекорд: { $score }.
result-win-for-medal = Победи — и получишь медаль!
result-next-medal = Ещё { $more } до новой медали!
result-wear = Выбрать
players-remove-title = Удалить?
players-remove-question = Игрок { $name }, его раунды и награды исчезнут навсегда.
players-remove = Удалить
players-add = Новый
players-new = Новый игрок
players-rename = Имя
players-new-name = Новое имя
players = Игроки
players-about = Кто играет? У каждого свои рекорды.
little-question = { $name } ещё малыш?
little-no = Умеет читать
little-yes = Малыш
little-about = У малыша спокойная скорость, Лапа помощи и игры попроще.
grown-ups-sum = Для взрослых: { $first } умножить на { $second }?
grown-ups-wrong = Ответ не тот. Позови взрослого!
players-evenings = Вечеринок: { $played }, побед: { $won }.
players-playing = Играет { $name }.
finish = Хватит
game-and-mode = { $game } · { $mode }
medal-bronze = Бронза
medal-silver = Серебро
medal-gold = Золото
round-taken = Этот раунд идёт в другом окне или уже закончился там.
round-unplayable = В этой версии раунд не доиграть. Набранные очки сохранены.
night-tried-elsewhere = Это разминка: сегодняшняя попытка начата в другом окне.
points-won = +{ $points }
replay-refused = Повтор не показать: { $cause }.
lobby-repeat = повторит, что сейчас в игре

## Settings

setting-language = Язык
language-system = Как на этом компьютере
setting-sound = Звук
setting-music = Музыка
setting-effects = Эффекты
setting-mute = Тишина
setting-picture = Экран
setting-full-screen = Во весь экран
setting-text-size = Размер букв
setting-plain-font = Простой шрифт
setting-high-contrast = Контрастность
setting-reduced-motion = Меньше движения
setting-pad = Геймпад
setting-play = Игра
setting-own = Только для игрока { $name }.
setting-scan-pace = Шаг перебора
seconds-and-tenths = { $seconds },{ $tenths } с
setting-game-speed = Темп игры
setting-step-aim = Прицел по шагам
setting-one-switch = Перебор одной кнопкой
setting-swap = Поменять нижнюю и правую кнопки
setting-rumble = Вибрация
settings = Настройки

## Codes and replay files

code-too-long = Слишком длинно: в коде всего { $length } { $length ->
        [one] знак
        [few] знака
       *[other] знаков
    }.
code-stranger = В коде бывают только латинские буквы и цифры, а тут есть { $character }.
code-length = В коде { $length } { $length ->
        [one] знак
        [few] знака
       *[other] знаков
    }, а в этом — { $found }.
code-mistyped = В коде опечатка: контрольная сумма не сходится. Проверь каждую букву.
code-other-version = Этот код от другой версии игры, с другими режимами или правилами.
no-such-file = файл не найден
replay-other-file = это не повтор Black Cat Arcade
replay-damaged = он повреждён, или это не повтор ({ $cause })
replay-newer = он от более новой версии игры
replay-too-large = он больше предела в 1 МиБ
replay-too-long = ходов в нём больше предела ({ $most })
replay-out-of-order = он повреждён: у хода { $step } сбито время
replay-against-rules = он повреждён: ход { $step } против правил
replay-wrong-score = в нём указан счёт { $claimed }, а ходы дают { $actual }
replay-no-mode = в этой версии нет режима { $mode }
replay-no-version = такой версии не было
replay-speed = темп { $speed } не в пределах от 50 до 100
replay-endless = его раунд не кончается

## The settings file

settings-heading = Настройки Black Cat Arcade. Твои комментарии сохранятся.
settings-mistake = { $path }, { $problem }. Пока это не исправить, настройки не сохраняются.
settings-remark = { $path }, { $problem }.
file-unreadable = { $path } не читается: { $cause }.
settings-unsaved = Не удалось сохранить настройки в { $path }: { $cause }.
fault-not-a-file = это не файл
settings-too-large = он больше { $kilobytes } КБ
settings-range = целое число от { $least } до { $most }
settings-range-in-steps = целое число от { $least } до { $most } с шагом { $step }
settings-line = строка { $line }: { $cause }
settings-syntax = не читается `{ $written }`: { $cause }
settings-twice = { $name } задано дважды
settings-wrong-value = для { $name } нужно { $allowed }, а не { $found }
settings-not-a-table = для { $name } нужна таблица с заголовком [{ $name }]
settings-unknown = настройки { $name } не существует, она пропущена
settings-misplaced = { $name } нужно ставить выше первого заголовка [таблицы]
settings-not-names = для { $name } нужен список имён в кавычках, а не { $found }
settings-true-or-false = true или false

## Moving house

moving = Переезд
more-moving-about = Перенеси все раунды на другой компьютер.
more-packs-about = Добавь в гардероб новые наряды.
moving-about = «Экспорт» сохранит всех игроков, раунды, билеты и наряды в один файл. «Импорт» на другом компьютере добавит их к тем, что там есть.
moving-files = Данные Black Cat Arcade
export = Экспорт
export-done = Всё сохранено в { $path }
export-exists = Файл { $path } уже есть. Выбери другое имя.
export-failed = Не удалось записать { $path }: { $cause }.
import = Импорт
import-title = Импорт?
import-checking = Смотрим, что в файле…
import-nothing = В этом файле нет ничего нового.
import-adds = Добавим { $players } { $players ->
        [one] игрока
        [few] игроков
       *[other] игроков
    }, { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[other] раундов
    } и { $choices } { $choices ->
        [one] настройку
        [few] настройки
       *[other] настроек
    } вроде имён и нарядов.
import-apart = { $name } из файла и { $name } здесь — разные игроки. Новое имя: { $given }.
import-same-person = { $name } из файла — это { $name } здесь
import-joins = { $name } in that file is taken for { $name } here, so the two become one. To stop that, add --keep-apart and the name.
import-ask-join = Is { $name } in that file the same person as { $name } here? (y/n)
import-ask = Go on? (y/n)
import-progress = Импорт: { $percent }%
import-done = Добавлено.
import-cancelled = Ничего не изменилось.
import-wrong-file = Файл { $path } повреждён, или это не данные Black Cat Arcade. { import-cancelled }
import-unreadable = Импорт { $path } не удался: { $cause }. { import-cancelled }
import-unsaved = Импорт { $path } не удался, здесь не работает сохранение: { $cause }. { import-cancelled }

## Faces and turns

face = Твоя маска
face-offer = Выбрать имя и маску
face-cat = Кот
face-pumpkin = Тыква
face-ghost = Призрак
face-witch = Ведьма
face-vampire = Вампир
face-mummy = Мумия
face-skull = Череп
face-bat = Летучая мышь
face-owl = Сова
face-wolf = Волк
face-frog = Жаба
face-monster = Монстр
colour-orange = Оранжевый
colour-yellow = Жёлтый
colour-green = Зелёный
colour-teal = Бирюзовый
colour-blue = Синий
colour-purple = Лиловый
colour-pink = Розовый
colour-red = Красный
your-turn = Твой ход
your-turn-about = Кто теперь сыграет этот раунд?
your-turn-lobby = { $rival } набирает { $score }. { $name }, сможешь больше?
your-turn-winner = Победа: { $name }!
your-turn-draw = Ничья!
pick-new = Новый игрок
guest-title = Второй игрок
guest-about = Кто играет против тебя? Возьмите по геймпаду или клавиатуре либо играйте на одном.
guest-button = Против: { $name }
not-your-turn = Сейчас не твой ход.
household = Семья
household-medals = Медали и победы на вечеринках
household-player = { $name }: золото — { $gold }, серебро — { $silver }, бронза — { $bronze }
household-record = { $mode }: { $name }, { $score }
household-nobody = Пока никого
result-record-taken = { $name } уступает тебе рекорд!

## Tickets and prizes

tickets = { $count } { $count ->
        [one] билет
        [few] билета
       *[other] билетов
    }
result-tickets = Выигрыш: { tickets }.
counter-in-hand = У тебя { tickets }.
counter-ask-title = Берёшь?
counter-ask = { $reward } за { tickets }.
counter-buy = Беру
counter-unsaved = Пока сохранение не работает, ничего купить нельзя: { $cause }.
counter-short = { $reward }: нужно ещё { $count }. Билеты дают за каждый раунд!
reward-hat-party = Колпачок
reward-flame-heart = Огонь-сердце
reward-back-sweets = Сладкие карты
reward-paw-candy = Лапа-драже
reward-hat-sailor = Бескозырка
reward-hat-toadstool = Мухомор
reward-paw-mummy = Лапа мумии
reward-hat-ice-cream = Упавший пломбир
reward-back-big-top = Цирковые карты
reward-flame-ghost = Огонь-призрак
reward-hat-jester = Колпак шута
reward-paw-patchwork = Лапа монстра
reward-hat-cauldron = Шляпа-котёл
reward-back-lighthouse = Карты с маяком
reward-hat-pirate = Шляпа пирата
reward-flame-sparkler = Искорки
reward-paw-crab = Клешня
reward-hat-seagull = Гнездо чайки
reward-back-wheel = Карты с колесом
reward-hat-octopus = Осьминог
reward-flame-rainbow = Огонь-радуга
reward-back-ship = Карты с кораблём
reward-paw-dragon = Лапа дракона
reward-hat-carousel = Карусель
night-grade = { $stars ->
        [1] Котёнок
        [2] Охотник
        [3] Ночной кот
       *[other] Кот ведьмы
    }
night-grade-spoken = { night-grade }, звёзд: { $stars } из { $most }
night-prize = Приз: { tickets }
night-streak = { $nights } { $nights ->
        [one] ночь
        [few] ночи
       *[other] ночей
    } подряд
night-countdown = Новая ночь через { $hours } ч { $minutes } мин.
night-missed = Эта ночь пропущена, но её можно сыграть для разминки.
calendar-missed = Пропущено. Сыграй для разминки.

## Prize packs

packs = Наборы призов
packs-about = Набор добавит в гардероб новые наряды. Выбери здесь его zip-файл.
pack-add = Новый набор
pack-entry = { $name }: { $looks } { $looks ->
        [one] наряд
        [few] наряда
       *[other] нарядов
    }
pack-remove-question = Наряды из набора «{ $name }» не надеть, пока его не вернут. Рекорды не пропадут.
pack-installed = Добавлен набор { pack-entry }.
pack-removed = Набор удалён.
pack-unknown = Набор с id { $id } не установлен.
pack-unwritable = Не удалось изменить { $path }: { $cause }.
pack-stray = { $path } не установлен. Убери его из этой папки и добавь как набор.
pack-unusable-notice = { $refusal } Его можно удалить здесь: { more } > { packs }.
pack-unusable = { $id }: не работает
pack-unusable-question = Набор { $id } не работает. Если его удалить, рекорды не пропадут.
pack-refused = Набор { $path } не подходит: { $cause }.
pack-unreadable = он не читается ({ $cause }). Проверь, есть ли к нему доступ
pack-folder = это папка. Упакуй её в zip-файл и добавь его
pack-not-zip = это не zip-файл, или он повреждён. Скачай его заново или упакуй папку в .zip
pack-too-large = он больше предела: { $megabytes } МиБ после распаковки или { $files } { $files ->
        [one] файл
        [few] файла
       *[other] файлов
    }. Убери из него лишние файлы
pack-password = он защищён паролем. Упакуй его заново без пароля
pack-compression = он сжат необычным способом. Упакуй его заново обычным методом Deflate
pack-damaged = файл { $file } в нём повреждён. Скачай или упакуй набор заново
pack-outside = путь { $file } ведёт за пределы папки. Держи все файлы в папке с pack.toml
pack-no-manifest = в нём нет pack.toml. Положи этот файл рядом с картинками и упакуй всё заново
pack-many-manifests = в нём несколько pack.toml. Упакуй каждый набор отдельно
pack-misnamed = в нём { $file } вместо pack.toml. Назови этот файл pack.toml, без других расширений
pack-nested = внутри ещё один zip-файл, { $file }. Достань его и добавь вместо этого
pack-encoding = pack.toml не в кодировке UTF-8. Открой его в текстовом редакторе и сохрани как UTF-8
pack-manifest = pack.toml, строка { $line }: { $cause }
pack-syntax = не удалось прочитать `{ $written }`. Текст пиши в прямых кавычках, как name = "Шляпа", а числа — как price = 80
pack-backslash = пиши / вместо обратной косой черты, как в "img/hat.png"
pack-odd-space = здесь особый пробел, как в тексте, скопированном с сайта. Набери пробелы в этой строке заново
pack-repeated = `{ $written }` задаёт значение второй раз. Удали эту строку или начни над ней новый наряд с [[looks]]
pack-unknown-field = поля «{ $field }» нет. Удали его или выбери одно из этих: { $fields }
pack-no-field = в части, которая здесь начинается, нет { $field }. Добавь такую строку
pack-not-text = возьми значение { $field } в прямые кавычки
pack-newer = он для более новой версии игры. Обнови игру
pack-format = его format должен быть 1. Начни pack.toml со строки format = 1
pack-looks = нарядов должно быть от 1 до { $most }. Начинай каждый со строки [[looks]]
pack-id = в id «{ $id }» нужны строчные латинские буквы, цифры или дефисы, от 1 до { $most }
pack-name = имя «{ $name }» должно быть в одну строку, букв — от 1 до { $most }
pack-slot = слота «{ $slot }» нет, есть только { $slots }
pack-twice = у двух нарядов один id «{ $id }». Измени один из них
pack-price = цена «{ $id }» должна быть целым числом от 1 до { $most }, например price = 80
pack-no-picture = нет картинки { $file }. Положи её в zip-файл или исправь имя в pack.toml
pack-code-page = картинка { $file } не найдена: имена в zip-файле записаны в старой кодировке. Переименуй её латинскими буквами и цифрами, и в pack.toml тоже
pack-not-png = { $file } — не PNG или повреждён. Сохрани его заново как PNG
pack-size = размер { $file } в пикселях — { $found }, а нужен { $wanted }. Измени размер

## Party Night

party-title = Вечеринка
party-signboard = Вече-/ринка
party-evening = Вечер
party-blurb = 2–4 игрока на одном диване.
party-to-join = и играй
party-help-join = Чтобы занять место, нажми кнопку геймпада, букву, стрелку, цифру справа или кликни рядом с местами.
party-help-sweets = За места в раунде дают 5, 3, 2 и 1 конфету, а в последнем — вдвое больше. За общую звезду — всем по конфете. Кто на последнем месте, выбирает следующую игру.
party-help-pass = Если устройств на всех не хватает, передавайте одно по кругу. Игры, где каждому нужно своё, пропускаются.
party-rounds = { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }
party-advice-nobody = Нажми что-нибудь и займи место.
party-advice-alone = Друзья, жмите что-нибудь и садитесь! Или начни игру с компьютером.
party-advice-join = Жми что-нибудь и садись. Выбери место, чтобы изменить его.
party-advice-pass = Одно устройство пойдёт по кругу. У кого есть своё — нажмите что-нибудь!
party-advice-full = Все в сборе. Выбери место, чтобы изменить его.
party-empty = Пусто
party-joined = { $name } в игре: { $device }.
party-who = Кто здесь сидит?
party-advice-pick = Найди себя кнопками влево и вправо и подтверди выбор.
party-advice-needs-devices = В этой игре каждому нужно своё устройство.
party-some-need-devices = В затемнённых играх каждому нужно своё устройство.
party-one-game = 1 игра
party-kind-alone = Каждый за себя
party-kind-sides = Команды
party-kind-together = Все вместе
party-against = против
party-practice = Проба лапы
party-arrow-keys = Стрелки
party-not-that = Сейчас это выбрать нельзя.
party-nudge = { $name }, все ждут тебя.
party-pass-over = Не ждать: { $name }
party-pick = { $name } выбирает игру.
party-take-seat = Чтобы пересесть, нажми на своё имя устройством, которое держишь.
party-stars = Звёзды: { $stars }
party-stars-of = Звёзды: { $stars } из { $all }
party-star-won = Вы получили звезду!
party-pad = Геймпад
party-letters = Буквы
party-arrows = Стрелки и цифры
party-pointer = Курсор
party-passes = Играет по кругу
party-guest = Гость
party-weak = Тик
party-middling = Болт
party-strong = Вжик
party-strength = { $level ->
        [0] Новичок
        [1] Знаток
       *[other] Мастер
    }
party-people = Люди
party-computers = Роботы
party-vacate = Освободить
party-helping = Лапа помощи
party-helping-about = Честный шанс для тех, кто младше или медленнее.
party-round = Раунд { $round } из { $rounds }
party-last-round = В финале конфеты удвоены!
party-ready = Готово
party-not-ready = Ждём
party-everyone-ready = Готовы? Жмите все!
party-turn = Теперь играет { $seat }.
party-round-over = Раунд окончен.
party-standings = Итоги
party-sweets = { $sweets } { $sweets ->
        [one] конфета
        [few] конфеты
       *[other] конфет
    }
party-haul = { points } за раунд: +{ $sweets }
party-lost = { $seat }: нет устройства. Нажми что-нибудь на свободном и займи это место.
party-lost-pass = Играть по кругу
party-lost-leave = Уйти насовсем
party-over = Вечеринка окончена
party-shared-win = Общая победа!
party-rematch = Реванш
party-change = Пересесть
award-quickest-paw = Быстрая лапа
award-quickest-paw-for = Кот за { $value } мс.
award-surest-paw = Меткая лапа
award-surest-paw-for = { $value ->
        [one] { $value } кот без промаха.
        [few] { $value } кота без промаха.
       *[other] { $value } котов без промаха.
    }
award-sharp-nose = Острый нюх
award-sharp-nose-for = Найдено котов: { $value }.
award-sly-cat = Хитрый кот
award-sly-cat-for = { $value ->
        [one] { $value } удачный побег.
        [few] { $value } удачных побега.
       *[other] { $value } удачных побегов.
    }
award-strong-paw = Сильная лапа
award-strong-paw-for = Поймано толстых котов: { $value }.
award-watchful = Верный страж
award-watchful-for = Поймано котов: { $value }.
award-mighty-tug = Могучий рывок
award-mighty-tug-for = { $value ->
        [one] { $value } рывок метлы.
        [few] { $value } рывка метлы.
       *[other] { $value } рывков метлы.
    }
award-top-step = На вершине
award-top-step-for = Достроено лесенок: { $value }.
award-stair-builder = Мастер лесенок
award-stair-builder-for = Выложено карт: { $value }.
award-bat-counter = Зоркий глаз
award-bat-counter-for = Точно сосчитано стай: { $value }.
award-ghost-catcher = Ловец духов
award-ghost-catcher-for = Найдено призраков: { $value }.
award-cat-tagger = Котолов
award-cat-tagger-for = Поймано котов: { $value }.
award-boldest-call = Смелый ответ
award-boldest-call-for = Шанс был всего { $value }%.
award-biggest-pot = Лучший котёл
award-biggest-pot-for = Взято { $value } за раз.
award-card-reader = Знаток карт
award-card-reader-for = Угадано карт: { $value }.
award-narrowest-escape = На волоске
award-narrowest-escape-for = Спасение при { $value } { $value ->
        [one] свече
        [few] свечах
       *[other] свечах
    }.
award-curse-dodger = Чур меня!
award-curse-dodger-for = { $value } { $value ->
        [one] удачный ход
        [few] удачных хода
       *[other] удачных ходов
    }.
award-good-sport = Душа игры
award-good-sport-for = Позади { $value } { $value ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }.
scramble-title = Цап-царап
scramble-blurb = За каждого кота — очко. Самой быстрой лапе — ещё одно!
scramble-help = Лапа помощи: коты ждут лишь тебя, а отстаёшь — дают больше очков.
scramble-aim = Целься
scramble-go = Цап!
scramble-handover = { $name }, твой ход!
scramble-cats-left = Ещё котов: { $count }
coven-title = Шабаш
coven-blurb = Больше или меньше? Угадывай, копи очки в котле и забери их, пока не сгорели из-за ошибки. Угадаешь только ты — получишь втрое больше!
coven-help = Лапа помощи: при ошибке половина котла остаётся тебе.
coven-row = Тур { $row }/{ $rows }
coven-ask-all = Выбирайте тайком!
coven-card = { $number }/{ $all }
coven-aside = За +1
coven-ask-one = { $name }: больше, меньше или взять?
coven-forgiven = { $call } — ошибка, но она прощена.
coven-alone = +{ $points }!!
coven-wrong = Ошибка
coven-saved = Прощено
coven-in = В игре
coven-out = Отдых
cursed-title = Чары
cursed-blurb = По очереди выбирайте свечу, а призрак погасит все по одну сторону от неё. Попадёшь на заколдованное число — очки получат остальные!
cursed-help = Лапа помощи: если отстаёшь, у тебя есть пас. На последней свече он сработает сам.
hunt-ghost = Призрак { $number }/{ $all }
hide-title = Прятки
hide-blurb = Каждый по очереди становится котом и тайком выбирает нору. Остальные закрывают по одной. Тебя не нашли — конфеты из норы твои. Найдёшь кота — получишь две!
hide-help = Лапа помощи: пока ты отстаёшь, конфета твоя, даже если тебя найдут.
hide-turns-left = Ходы: { $count }
hide-hiding = { $name }, прячься в нору!
hide-close-eyes = { $name } прячется. Остальные, закройте глаза!
hide-done = Готово! Откройте глаза
hide-seek = Где { $name }? Закрой нору!
hide-found = Вот ты где, { $name }!
hide-unfound = { $name } забирает конфеты!
watch-party-title = Ночной дозор
watch-party-blurb = Ловите котов вместе и получайте звёзды. Кота с твоей маской поймаешь только ты. На толстого кота нужны две лапы!
watch-party-help = Лапа помощи: твои коты и толстые коты ждут дольше.
watch-party-caught = Поймано: { $caught } из { $cats }
watch-party-collared = Кот, которого ловит { $name }
watch-party-fat = Толстый кот
tug-title = Тяни метлу
tug-blurb = Раньше всех хватай карту, которая больше или меньше левой, как велит стрелка, — и потянешь метлу. Ошибка — шаг соперникам. Пять шагов — победа!
tug-help = Лапа помощи: у твоей лапы есть фора.
tug-pounce = Хватай
tug-calls-left = Ходы: { $count }
tug-higher = Больше, чем { $card }!
tug-lower = Меньше, чем { $card }!
tug-right = { $name } тянет!
tug-wrong = Не та карта, { $name }!
tug-nobody = Метла ни с места.
tug-level = Метла посередине.
tug-lead = Впереди на { $steps }: { $names }.
stairs-title = Лесенка
stairs-blurb = По очереди кладите карту на свободную ступеньку: от туза внизу до короля наверху. Заполняйте лесенку и получайте звёзды. Карту некуда положить — минус жизнь.
stairs-help = Лапа помощи: подсвечены только удачные ступеньки.
stairs-step = Ступенька { $number }
stairs-fits = Карта сюда подходит
stairs-does-not-fit = Карта сюда не подходит
stairs-number = Подъём { $number }/{ $all }
stairs-laid = Карт { $laid }/{ $needed }
stairs-ask = { $name }, куда ляжет { $card }?
stairs-no-room = Нет места: { $card }! Минус жизнь.
stairs-full = Вы на вершине!
stairs-fallen = На этой лесенке жизни кончились.
bats-title = Летучий счёт
bats-blurb = Сосчитай летучих мышей, а призраков не считай. Потом выбери свечу с этим числом. За точный ответ — два очка.
bats-help = Лапа помощи: ошибка на 1 считается точным ответом.
bats-flight = Стая { $number }/{ $all }
bats-count = Считай летучих мышей!
bats-not-ghosts = Считай мышей, а не призраков!
bats-ask = Сколько мышей? Выбери свечу.
bats-answer = { $count ->
        [one] Была { $count } летучая мышь!
        [few] Было { $count } летучие мыши!
       *[other] Было { $count } летучих мышей!
    }
bats-result = ответ { $count }, +{ $points }
hunt-title = Найди призрака
hunt-blurb = Призрак прячется за одной из свечей. Все выбирают разом, и горит лишь тот промежуток, где он сидит. Выбирайте подальше друг от друга и найдите его, пока есть ходы!
hunt-help = Лапа помощи: ты проверяешь и соседние свечи.
hunt-volleys-left = Ходы: { $count }
hunt-ask = Я где-то от { $low } до { $high }. Разделитесь!
hunt-found = Нашли! Я за свечой { $number }!
hunt-escaped = Поздно! Я был за свечой { $number }.
cursed-pass = Пас
cursed-hidden = Я заколдовал число!
cursed-ask = { $name }, выбери от { $low } до { $high }.
cursed-ask-last = { $name }, осталось лишь { $number }!
cursed-passed = { $name }: пас.
cursed-named = { $number } под чарами! Не повезло, { $name }.
cursed-others-score = Очки — остальным.

## Nine Lives

lives-title = 9 жизней
lives-signboard = 9/жизней
lives-blurb = Пройди девять залов и зажги маяк. В каждом набери нужное число конфет, а амулеты их умножат.
lives-hint = и выбери дверь или амулет
lives-moon = Луна { $moon }
lives-quiet-moon = Тихая { $moon }
lives-moon-1-rule = Первый подъём, без особых правил.
lives-moon-2-rule = Всё дороже на 1 рыбку, а выше первого этажа цели больше.
lives-moon-3-rule = Как при прошлой луне. Проклятый амулет предлагают, пока не возьмёшь, а цели снова растут.
lives-moon-4-rule = Как при прошлой луне, а у каждого босса есть второе правило.
lives-moon-5-rule = Как при прошлой луне. Мест для амулетов на 1 меньше, а последняя цель больше.
lives-locked = Пройди луну { $moon }, чтобы открыть эту.
lives-quiet = Тихий подъём
lives-quiet-about = Без залов на время. Рейтинг тут свой.
lives-help-rooms = На трёх этажах девять залов. В каждом — короткий раунд одной игры и цель: набрать конфеты.
lives-help-sweets = Успех — это пойманный кот, угаданная карта или число. Конфеты за него умножаются на множитель.
lives-help-charms = После зала возьми амулет или верни жизнь. Амулеты действуют слева направо: ставь те, что прибавляют, перед теми, что умножают.
lives-help-lives = Не хватило конфет? Теряешь 1 жизнь. Если их меньше трёх четвертей цели, то 2, а меньше половины, то 3. Нет жизней — конец подъёма.
lives-help-bosses = В конце этажа ждёт босс, и он нарушает одно правило. С боссом играешь, пока не победишь. Последний играет во все игры по очереди.
lives-help-moons = Зажги маяк — откроется следующая из пяти лун, в каждой на одно правило больше. Потом можно идти выше, сколько сможешь.
lives-book = Книга
lives-charms = Амулеты
lives-bosses = Боссы
lives-unmet = Эта встреча ещё впереди.
lives-room = Зал { $room } из { $rooms }
lives-rooms = Залы
lives-pick-door = Выбери дверь
lives-boss-now = Босс!
lives-boss-ahead = Босс этажа ({ $game }): { $rule }
lives-target = Цель
lives-suited = Тут помогут амулеты: { $charms }
lives-lesson-target = Набери сколько нужно конфет, или потеряешь жизни.
lives-lesson-twist = На двери видно, какие твои амулеты там помогут.
lives-lesson-boss = Босс нарушает правило и не пропустит, пока не достигнешь цели.
lives-lesson-charms = Возьми амулет! Он останется с тобой, и успехи дадут больше конфет.
lives-pick-charm = Возьми амулет.
lives-take-life = Без амулета, вернуть жизнь
lives-take-none = Не брать
lives-hand-full = Для него нет места. Какой амулет отдашь?
lives-held = Амулет действует во всех подходящих залах.
lives-order = Амулеты действуют слева направо. Нажми, чтобы сдвинуть.
lives-place = Место { $place } из { $places }
lives-count = { $sweets }/{ $target }
lives-so-far = Конфеты: { $sweets } из { $target }
lives-gain-plus = +{ $plus }×
lives-gain-times = ×{ $times }
lives-sum = { $sweets } умножить на { $multiplier } — { $total }
lives-forgiven = Прощено.
lives-target-met = Цель взята!
lives-passed = Цель взята: { $sweets } из { $target }!
lives-fell-short = Только { $sweets } из { $target }. Ты теряешь { $lives } { $lives ->
        [one] жизнь
        [few] жизни
       *[other] жизней
    }.
lives-bare = { $count } { $count ->
        [one] успех
        [few] успеха
       *[other] успехов
    }: { $sweets }
lives-won = Маяк горит!
lives-stopped = Подъём окончен
lives-best-payment = Лучший успех
lives-help-fish = Набери в 2, 4 и 8 раз больше цели и получишь по рыбке. За рыбок дают новые амулеты на выбор, жизнь или позолоту: с ней амулет действует дважды.
lives-help-doors = На двери видны приз и шансы твоих амулетов. У двери с призраком цель вдвое больше, зато амулет за неё золотой.
lives-boss-of-floor = Босс { $floor } ({ $game }): { $rule }
lives-every-game = Все игры подряд
lives-phase = Этап { $phase } из { $phases }
lives-lesson-forecast = На двери видно, каковы там шансы твоих амулетов.
lives-lesson-prize = Достигни цели — получишь ещё и приз с двери.
lives-lesson-haunted = У двери с призраком цель вдвое больше. Справишься — следующий амулет будет золотым.
lives-lesson-gilded = Возьми амулет. Он золотой и действует дважды!
lives-lesson-fish = Набери в 2, 4 и 8 раз больше цели — получишь рыбок. Потрать их здесь и возьми амулет.
lives-safe = Надёжно
lives-close = Впритык: на кону { $lives } { $lives ->
        [one] жизнь
        [few] жизни
       *[other] жизней
    }
lives-out-of-reach = Не по силам: на кону { $lives } { $lives ->
        [one] жизнь
        [few] жизни
       *[other] жизней
    }
lives-forecast-coming = Думаю…
lives-prize-fish = Приз: рыбка
lives-prize-life = Приз: жизнь
lives-prize-charm = Приз: ещё один амулет на выбор
lives-haunted = Призрак: золотой амулет
lives-next-doors = Дальше:
lives-give-up = Сдаться
lives-give-up-title = Сдаться?
lives-give-up-question = Подъём закончится, но очки будут засчитаны.
lives-fish = Рыбки
lives-fish-earned = Рыбка!
lives-next-fish = Следующая рыбка при { $sweets }
lives-buy-offer = Другие амулеты
lives-buy-life = Жизнь
lives-buy-gilding = Позолота
lives-price = Цена в рыбках: { $price }. У тебя { $fish }.
lives-which-to-gild = Золотой амулет действует дважды. Какой позолотить?
lives-rare = Редкий
lives-cursed = Проклят
lives-gilded = Золотой
lives-idle = Здесь он не действует.
lives-asleep = Он спит.
lives-charm-count = На его счётчике { $count }.
lives-earned = Принёс: { $sweets }
lives-earned-about = Принёс: около { $sweets }
lives-earned-fish = Рыбки: { $fish }
lives-swap-close = С боссом будет впритык.
lives-swap-out-of-reach = Босс будет не по силам.
lives-leave-now = Уйти
lives-leave-cost = { $lives ->
        [0] Жизни не тратятся.
        [one] Ты потеряешь { $lives } жизнь.
        [few] Ты потеряешь { $lives } жизни.
       *[other] Ты потеряешь { $lives } жизней.
    }
lives-sum-capped = { $sweets } умножить на { $multiplier }, урезано до { $total }
lives-thousands = { $count }K
lives-millions = { $count }M
lives-room-past-lamp = Зал { $room }, выше маяка
lives-rooms-missed = Целей не взято: { $count }
lives-lamp-about = Победа уже твоя. Можно закончить или идти выше, сколько сможешь: каждая цель в 1,6 раза больше прошлой.
lives-finish = Хватит
lives-climb-on = Выше
lives-on-to-moon = К луне { $moon }
lives-defeat = Конец подъёма: { $room }. Конфеты: { $sweets } из { $target }.
lives-new-charms = Новые амулеты
lives-new-cat = Новый кот: { $cat }
lives-cats = Коты
lives-collection = Коллекция
lives-book-about = Выбери и прочти описание. Печать — самая высокая луна, пройденная с этим.
lives-stamp = С этим пройдена луна { $moon }.
lives-heights = Высоты
lives-heights-about = Больше всего залов за один подъём при этой луне.
lives-height-row = { $rank }. { $name }. Пройдено залов: { $rooms }
lives-feat-best = Закрыто. { $what }, за один подъём: { $part } из { $whole }.
lives-feat-sum = Закрыто. { $what }, за все подъёмы: { $part } из { $whole }.
lives-tally-bosses = Побеждено боссов
lives-tally-height = Пройдено залов
lives-tally-fish = Добыто рыбок
lives-tally-successes = Успехи
lives-tally-gilded = Позолочено амулетов
lives-tally-haunted = Пройдено залов с призраком
lives-tally-best-payment = Конфет за один успех
lives-tally-won = Зажжено маяков
climber-sooty = Уголёк
climber-sooty-rule = Начинает с девятью жизнями и без амулета.
climber-marmalade = Рыжик
climber-marmalade-rule = Начинает с амулетом «Удочка», но жизней всего 6.
climber-duchess = Графиня
climber-duchess-rule = Начинает с золотым амулетом «Клубок», но мест для амулетов на 1 меньше.
climber-smudge = Клякса
climber-smudge-rule = Начинает с золотым амулетом «Авось», но на выбор дают на 1 амулет меньше.
climber-wisp = Дымок
climber-wisp-rule = Начинает с амулетом «Нимб», но вернуть жизнь не может.
climber-patches = Лоскуток
climber-patches-rule = Начинает с амулетом «Тыква», но выше первого этажа цели на четверть больше.

## Charms. Each has a name and one plain sentence, whose figures are those of the rules.

charm-cobweb = Паутина
charm-cobweb-rule = Кот в угловой норе утраивает множитель.
charm-fishbone = Косточка
charm-fishbone-rule = Каждый кот даёт ещё 5 конфет.
charm-whiskers = Усы
charm-whiskers-rule = Кот, пойманный за 0,6 секунды, даёт +3 к множителю.
charm-bell = Бубенчик
charm-bell-rule = Ещё один кот из каждых шести — золотой и даёт 25 конфет.
charm-catnip = Мята
charm-catnip-rule = Котов на 12 больше, и все они сидят дольше.
charm-broom = Метла
charm-broom-rule = Лапа метёт сразу весь ряд, а коты дают +2 к множителю.
charm-lantern = Фонарь
charm-lantern-rule = По глазам видно, где будет новый кот, а коты дают ещё 3 конфеты.
charm-ribbon = Алая лента
charm-ribbon-rule = Угаданная красная карта утраивает множитель.
charm-crown = Корона
charm-crown-rule = Угаданный валет, дама или король умножает на 5.
charm-dice = Кубик
charm-dice-rule = Верный ответ, когда на столе 5, 6, 7, 8 или 9, умножает на 4.
charm-bat = Ушан
charm-bat-rule = Верный ответ «Меньше» даёт ещё 20 конфет.
charm-spyglass = Бинокль
charm-spyglass-rule = Каждая третья карта открыта, а верные ответы дают +2 к множителю.
charm-horseshoe = Подкова
charm-horseshoe-rule = Если разница карт не больше 2, верен любой ответ. Верные ответы дают ещё 5 конфет.
charm-sleeve = Туз в рукаве
charm-sleeve-rule = У тебя на 8 карт больше.
charm-sock = Носок
charm-sock-rule = Призрак скажет, чётное ли число, а числа дают ещё 20 конфет.
charm-planchette = Доска духов
charm-planchette-rule = Ошибка на 1 — тоже верный ответ, а числа дают +2 к множителю.
charm-wick = Фитиль
charm-wick-rule = Каждая оставшаяся попытка даёт +2 к множителю.
charm-teacup = Чашка
charm-teacup-rule = Призрак загадывает ещё 2 числа.
charm-eye = Третий глаз
charm-eye-rule = Число, угаданное за 3 попытки или быстрее, утраивает множитель.
charm-matchbox = Спички
charm-matchbox-rule = Попыток на 2 больше, и каждая оставшаяся даёт 8 конфет.
charm-pumpkin = Тыква
charm-pumpkin-rule = Даёт +1 к любому множителю.
charm-star = Звезда удачи
charm-star-rule = Каждый пятый успех подряд умножает на 4.
charm-plaster = Пластырь
charm-plaster-rule = Первые 3 ошибки в зале не прерывают серию успехов.
charm-yarn = Клубок
charm-yarn-rule = 3 успеха подряд дают +1 к множителю, а 6 подряд дают +2.
charm-halo = Нимб
charm-halo-rule = Удваивает множитель до первой ошибки в зале.
charm-garlic = Чеснок
charm-garlic-rule = Даёт +2 к множителю против босса.
charm-spring = Пружина
charm-spring-rule = Первый успех после ошибки умножает на 5.
charm-toadstool = Мухомор
charm-toadstool-rule = Даёт +1 к множителю за каждый зал, пройденный с ним без ошибок.
charm-snail = Улитка
charm-snail-rule = Даёт +1 к множителю за каждого босса, побеждённого с ней.
charm-gravestone = Надгробие
charm-gravestone-rule = Даёт +1 к множителю за каждую недостающую жизнь.
charm-hourglass = Часы
charm-hourglass-rule = Каждая попытка, оставшаяся в прошлом зале чисел, даёт ещё 2 котов.
charm-mouse = Мышка
charm-mouse-rule = Каждые 2 кота, пойманные в прошлом зале котов, дают ещё 1 карту.
charm-compass = Компас
charm-compass-rule = Удваивает множитель, если в прошлом зале была другая игра.
charm-mirror = Зеркало
charm-mirror-rule = Повторяет амулет слева.
charm-keys = Связка ключей
charm-keys-rule = Даёт +1 к множителю за каждый амулет, сработавший раньше.
charm-skull = Злой череп
charm-skull-rule = Удваивает множитель, но жизней ты теряешь втрое больше.
charm-thorn = Злой шип
charm-thorn-rule = Удваивает множитель, но коты шустрее, равная карта — ошибка, а попыток на 1 меньше.
charm-longshot = Авось
charm-longshot-rule = Показывает шансы, а верный ответ при шансе ниже 40% даёт +15 к множителю.
charm-ladder = Лесенка
charm-ladder-rule = Каждое верное «Больше» после последнего «Меньше» даёт +1 к множителю.
charm-seesaw = Качели
charm-seesaw-rule = Верный ответ, обратный предыдущему, утраивает множитель.
charm-bait = Приманка
charm-bait-rule = Если прошлый кот сбежал, пойманный даёт +7 к множителю.
charm-cushion = Подушка
charm-cushion-rule = Кот, пойманный в последние 0,3 секунды, утраивает множитель.
charm-drum = Барабан
charm-drum-rule = Хлопни по пустой норе, пока виден кот, и он даст ещё 12 конфет.
charm-ember = Искорка
charm-ember-rule = Число, угаданное с самой последней попытки, умножает на 5.
charm-snuffer = Колпачок
charm-snuffer-rule = Каждая попытка на уже погасшей свече даёт +5 к множителю этого числа.
charm-ivy = Плющ
charm-ivy-rule = За каждое «это мало» число даёт ещё 30 конфет.
charm-rod = Удочка
charm-rod-rule = Взятая цель даёт рыбку.
charm-fishbowl = Аквариум
charm-fishbowl-rule = Даёт +1 к множителю за каждую рыбку, взятую в зал, но не больше +5.
charm-gull = Чайка
charm-gull-rule = Съедает рыбку у каждой двери и, если сыта, даёт +3 к множителю.

## Rooms and bosses

twist-patch = Грядка тыкв
twist-patch-rule = 24 кота, по 5 конфет.
twist-stampede = Тыгыдык
twist-stampede-rule = 32 шустрых кота.
twist-impostors = Обманки
twist-impostors-rule = С каждым котом лезет тыква. Не трогай её!
twist-gold-rush = Клад
twist-gold-rush-rule = Коты шустрее, и каждый шестой — золотой.
twist-table = Стол Ведьмы
twist-table-rule = 16 карт, 10 конфет за верный ответ.
twist-no-ties = Строго
twist-no-ties-rule = 16 карт, и равная — ошибка.
twist-long-game = Марафон
twist-long-game-rule = 20 карт, и видны шансы.
twist-high-society = Высший свет
twist-high-society-rule = 16 карт, от 7 до короля.
twist-seance = Гадание
twist-seance-rule = 4 числа, по 30 конфет.
twist-stingy = Призрак-жадина
twist-stingy-rule = 4 числа, всего по 4 попытки.
twist-whispers = Шёпот
twist-whispers-rule = 6 чисел от 1 до 7, по 3 попытки.
twist-patient = Добрый призрак
twist-patient-rule = 3 числа, по 7 попыток.
boss-fog = Туман
boss-fog-rule = Он прячет средний ряд нор.
boss-pumpkins = Король Тыкв
boss-pumpkins-rule = С каждым котом лезут две тыквы.
boss-headless = Рыцарь без головы
boss-headless-rule = В колоде нет валетов, дам и королей.
boss-magpie = Сорока
boss-magpie-rule = Она крадёт 4 из твоих 16 карт.
boss-frost = Морозко
boss-frost-rule = После попытки он говорит только «теплее» или «холоднее».
boss-jester = Шут
boss-jester-rule = Про каждое число он может раз соврать.
boss-owl = Сова
boss-owl-rule = Она закрывает зал, когда сбегут 3 кота.
boss-spider = Паук
boss-spider-rule = Каждая ошибка отнимает ещё 1 карту.
boss-mummy = Мумия
boss-mummy-rule = У тебя 6 попыток, и с каждым новым числом на 1 меньше.
boss-sandman = Дрёма
boss-sandman-rule = Твой самый левый амулет спит.
boss-toad = Жаба
boss-toad-rule = Амулеты не умножают, а прибавляют: ×3 становится +2.
boss-miser = Скряга
boss-miser-rule = Ни один успех не даёт больше десятой части цели.

## Painted signs, which `scripts/assets` letters. Capitals, with a / where the line breaks.

sign-cat = ПОЙМАЙ/ЧЕРНЫША
sign-cards = БОЛЬШЕ-/МЕНЬШЕ
sign-number = КАКОЕ/ЧИСЛО?
sign-night = ЧАС/ВЕДЬМ
sign-number-title = КАКОЕ ЧИСЛО?
sign-card-letters = Т В Д К

## The desktop entry and the store description

package-kind = Аркада
package-summary = Три быстрые ретроигры в духе Хеллоуина
package-keywords = хеллоуин;хэллоуин;кот;карты;число;ретро;вечеринка;
package-about = Три быстрые пиксельные игры в духе Хеллоуина: для мыши, клавиатуры, геймпада и сенсорного экрана. Рекорды и повторы остаются на твоём компьютере.
package-cat = «Поймай Черныша»: цапни каждого кота, пока он не удрал
package-cards = «Больше-меньше»: угадай следующую карту, в одиночку или против Ведьмы
package-number = «Какое число?»: угадай число призрака, пока не кончились попытки
package-party = «Вечеринка»: все три игры для двух, трёх или четырёх человек на одном диване
package-lives = «9 жизней»: поднимись на маяк с амулетами, которые меняют правила
