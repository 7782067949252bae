### Model-made, and not yet checked by a native speaker.
###
### Spanish for both Spain and Latin America: tú, and never vosotros or ustedes.
### round: ronda; match, run: partida; streak: racha; row: fila; pot: botín; bank: cobrar;
### call: jugada (right: acierto, wrong: fallo); guess: intento, probar; Stakes: Riesgo;
### sweets: dulces; charm: amuleto; room: sala; door: puerta; floor: piso; boss: jefe; moon: luna;
### lamp: faro; success: acierto; target: meta; multiplier: multiplicador (Multi in the HUD);
### seat: asiento; evening: fiesta; ticket: ticket; look: adorno; goal: logro; paw: pata;
### swipe: zarpazo, atrapar; hole: hoyo; best: récord; leaderboard: ranking; replay: repetición;
### pad: mando; d-pad: cruceta; computer: equipo (as a player: robot); press, click: pulsar.

## Everywhere

language-name = Español
arcade-title = Black Cat Arcade
percent = { $percent }%
ordinal = { $number }.º
month = { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
month-short = { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }
weekday = { $weekday ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[7] domingo
    }
weekday-short = { $weekday ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }
date-long = { weekday }, { $day } de { month } de { $year }
date-short = { $day } { month-short } { $year }
day-and-month = { $day } de { month }
month-and-year = { month } de { $year }
dismiss = Cerrar aviso
back = Atrás
points = { $points } { $points ->
        [one] punto
       *[other] puntos
    }
on = Sí
off = No
step-down = { $name }: menos
step-up = { $name }: más
named-value = { $name } { $value }
tap = Toca
click = Pulsa
chosen = Elegido. { $detail }

## Catch the Black Cat

cat-place = { $hole ->
        [0] Arriba izquierda
        [1] Arriba
        [2] Arriba derecha
        [3] Izquierda
        [4] Centro
        [5] Derecha
        [6] Abajo izquierda
        [7] Abajo
       *[8] Abajo derecha
    }
cat-slowest = Tardaste más en el hoyo { $hole ->
        [0] de arriba a la izquierda
        [1] de arriba
        [2] de arriba a la derecha
        [3] de la izquierda
        [4] del centro
        [5] de la derecha
        [6] de abajo a la izquierda
        [7] de abajo
       *[8] de abajo a la derecha
    }.
cat-miss = ¡Uy!
cat-splat = ¡Plaf!
cat-hole-top-left = Arriba izquierda
cat-hole-top = Arriba centro
cat-hole-top-right = Arriba derecha
cat-hole-left = Hoyo izquierdo
cat-hole-centre = Hoyo central
cat-hole-right = Hoyo derecho
cat-hole-bottom-left = Abajo izquierda
cat-hole-bottom = Abajo centro
cat-hole-bottom-right = Abajo derecha
cat-hint-point = cada gato antes de que huya
cat-hint-keys = atrapa al gato
cat-hint-hold = Mantén
cat-hint-stick = la palanca
cat-hint-dpad = o cruceta
cat-hint-aim = hacia el gato,
cat-hint-swipe = atrapa
cat-help-catch = Un gato sale de un hoyo. Atrápalo antes de que se esconda y gana un punto.
cat-help-aim = Un zarpazo a un hoyo vacío te duerme la pata un momento. ¡Apunta bien!
cat-help-ties = Si hay empate, gana quien falló menos zarpazos, y luego la pata más veloz.
cat-title = Atrapa al Gato Negro
cat-easy = Fácil
cat-easy-blurb = 30 segundos y un gato nuevo cada segundo.
cat-easy-help = Tienes 30 segundos. Sale un gato cada segundo: 30 gatos en total.
cat-hard = Difícil
cat-hard-blurb = 20 segundos y gatos mucho más rápidos.
cat-hard-help = Tienes 20 segundos. Sale un gato cada 0.7 segundos: 29 en total.
cat-midnight = Medianoche
cat-midnight-blurb = Sin reloj, con tres vidas y gatos cada vez más rápidos.
cat-midnight-help = Atrápalos todos. Van cada vez más rápido, y luego salen dos a la vez.
cat-help-lives = Tienes tres vidas. Pierdes una por cada gato que escapa.
cat-help-decoy = ¡No toques las calabazas! Cada una te quita una vida.
cat-help-golden = Un gato vale 1 punto. A veces sale uno dorado, que vale 5.
cat-help-multiplier = Cada 10 gatos seguidos sube tu multiplicador. Si fallas, se reinicia.
cat-plain = Gato
cat-golden = Gato dorado
cat-decoy = Calabaza
cat-escaped = Fugas
lives = Vidas
cat-multiplier = Multi
cat-result-none = Ni un gato esta vez
cat-result-flawless = ¡Miaugnífico!
cat-result-long-night = ¡Qué noche!
cat-result-night = Se acabó la noche
cat-result-most = ¡Buena caza!
cat-result-few = ¡Se te escurren!
cat-millis = { $millis } ms
cat-caught = Gatos
cat-accuracy = Puntería
cat-median-reaction = Reacción típica
cat-best-reaction = Mejor reacción
cat-paw-first = Tu pata tarda unos { $millis } ms. ¿Puedes mejorarlo?
cat-paw-usual = Tu pata fue tan veloz como siempre.
cat-paw-quicker = Tu pata tardó { $millis } ms menos de lo normal.
cat-paw-slower = Tu pata tardó { $millis } ms más de lo normal.
cat-call-golden = Dorado { $place }
cat-call-decoy = Calabaza { $place }
cat-life-lost = Una vida menos
cat-time-up = ¡Tiempo!
cat-coach-point = el gato
coach-press = Pulsa
cat-coach-and = y pulsa
cat-practice = Gato de práctica: { $place }

## Higher or Lower

card-name = { $rank ->
        [1] as
        [11] jota
        [12] reina
        [13] rey
       *[other] { $rank }
    } de { $suit ->
        [0] tréboles
        [1] diamantes
        [2] corazones
       *[3] picas
    }
cards-reshuffled = Se baraja
cards-higher = Mayor
cards-lower = Menor
cards-bank = Cobrar
cards-skip = Saltar al final
cards-hint-point = para decir si la próxima es mayor o menor
cards-hint-point-bank = para decir mayor o menor, o cobrar el botín
cards-hint-next = La próxima:
cards-hint-higher = mayor
cards-hint-lower = menor
cards-hint-bank = cobrar
cards-help-call = ¿La próxima carta será mayor o menor? El as es la más baja y el rey, la más alta.
cards-help-streak = Si aciertas, ganas un punto. Si fallas, vuelves a 0.
cards-help-finish = Pulsa Acabar cuando quieras. Te quedas con los puntos de tu mejor racha.
cards-help-stakes = Di si la próxima es mayor o menor. El as es la más baja y el empate gana.
cards-help-pot = Los aciertos seguidos suman 1, luego 2, luego 3 al botín. Cóbralo y será tuyo.
cards-help-patterns = Un par suma 3. Tres del mismo palo, 5. Una escalera, como 4-6-5, suma 10.
cards-help-turns = Si fallas, pierdes el botín y una de tus 3 vidas. Fallar o cobrar acaba tu turno.
cards-help-witch = Cobra más que ella con una baraja. Tu ventaja son tus puntos. Parar es rendirse.
cards-rivals = Duelo
cards-title = Mayor o Menor
cards-classic = Clásico
cards-classic-blurb = Toda la baraja. ¿Hasta dónde llegará tu racha?
cards-classic-help = El empate gana. Al acabarse las 52 cartas, se barajan de nuevo.
cards-easy = Fácil
cards-easy-blurb = Del as al diez, y ves las probabilidades.
cards-easy-help = ¿La próxima carta será mayor o menor? Van del as, la más baja, al diez.
cards-help-odds = El empate gana. Puede salir cualquier carta, y ves qué jugada es más probable.
cards-hard = Difícil
cards-hard-blurb = El empate pierde, y cuanta más racha, menos tiempo.
cards-hard-help = Si aciertas, ganas un punto. Si fallas o empatas, vuelves a 0.
cards-help-clock = Tienes 5 segundos por jugada, y medio segundo menos cada 3 puntos.
cards-help-slow = Tardar de más es un fallo. Si pasa dos veces seguidas, acaba la ronda.
cards-stakes = Riesgo
cards-stakes-blurb = Tres vidas, una baraja. Junta un botín y cóbralo a tiempo.
cards-help-lives = Si fallas, pierdes el botín y una de tus 3 vidas.
cards-help-one-pass = La baraja se juega una sola vez. Al final, el botín se cobra solo.
cards-versus-novice = Vs Novata
cards-versus-novice-blurb = Riesgo contra una brujita que aún está aprendiendo.
cards-versus-witch = Vs Bruja
cards-versus-witch-blurb = Riesgo contra la Bruja, que juega con cabeza.
cards-versus-crone = Vs Anciana
cards-versus-crone-blurb = Riesgo contra una vieja bruja que cuenta las cartas.
cards-versus-friend = Para dos
cards-versus-friend-blurb = Riesgo para dos personas, por turnos. Sin ranking.
cards-help-friend = Se comparte la baraja. Gana quien cobre más.
cards-face-up = Carta: { $card }
cards-pair = Par
cards-flush = Palo
cards-run = Escalera
cards-you = Tú
cards-novice = Novata
cards-crone = Anciana
cards-witch = Bruja
cards-your-turn = Te toca.
cards-their-turn = Juega { $name }.
cards-right = ¡Bien, { $call }! +{ $points }
cards-right-plain = ¡Bien, { $call }!
cards-wrong = No era { $call }.
cards-wrong-pot = No era { $call }. Adiós al botín de { $lost }.
cards-wrong-streak = No era { $call }. Adiós a la racha de { $lost }.
cards-too-slow = ¡Muy tarde!
cards-banked = Cobro de { $points }.
cards-seat-news = { $name }: { $news }
cards-pot = Botín
part-of-whole = { $part } de { $whole }
cards-right-calls = Aciertos
cards-biggest-bank = Mayor cobro
cards-patterns = Combos
cards-result-haul = ¡Qué botín!
cards-result-no-lives = Sin vidas
cards-result-banked = Botín a salvo
cards-result-streak = ¡Qué racha!
cards-result-some = Bien jugado
cards-result-none = Sin puntos esta vez
cards-result-draw = ¡Empate!
cards-result-beat = ¡Venciste a la { $witch }!
cards-result-beaten = Gana la { $witch }
cards-result-forfeit = Te rendiste
cards-result-winner = ¡Gana { $name }!
cards-result-given-up = Duelo abandonado
cards-your-skill = Elegiste lo más probable { $count } { $count ->
        [one] vez
       *[other] veces
    } de { $calls }.
cards-their-skill = { $name } eligió lo más probable { $count } { $count ->
        [one] vez
       *[other] veces
    } de { $calls }.
cards-unlucky = ¡Lástima! Salió { $card }, con un { $percent }% a tu favor.
cards-next = Sigue
cards-left = { $count } más
cards-face-down = La próxima está boca abajo
cards-deck = { $count ->
        [one] Queda { $count } carta
       *[other] Quedan { $count } cartas
    }
cards-trail = Antes: { $cards }
cards-question = ¿Mayor o menor?
cards-rival-lives = { $name }, vidas: { $count }
cards-pattern-bonus = { $pattern } +{ $bonus }
cards-pattern-made = { $pattern }: ¡sí!
cards-ties-win = Empate: OK
cards-ties-lose = Empate: mal
cards-order-kings = Van del as, la más baja, al rey
cards-order-tens = Van del as, la más baja, al diez
cards-order-from = Las cartas van del { $rank } al rey
cards-foreseen = Sigue: { $card }
cards-ranks-left = { $order }. Quedan de cada valor, desde el as: { $counts }
cards-coach-higher = ¡Carta baja! Es probable que siga una mayor.
cards-coach-lower = ¡Carta alta! Es probable que siga una menor.

## Goals and rewards

reward-hat-bow = Lazo
goal-hat-bow = Atrapa tu primer gato
reward-paw-ginger = Pata naranja
goal-paw-ginger = Atrapa 200 gatos en total
reward-hat-pumpkin = Calabaza
goal-hat-pumpkin = Atrapa 5 gatos dorados, como los de Medianoche
reward-paw-bone = Pata de hueso
goal-paw-bone = Atrapa todos los gatos en Difícil sin un fallo
reward-hat-crown = Corona
goal-hat-crown = Aguanta 150 segundos en Medianoche
reward-back-web = Cartas araña
goal-back-web = Acierta una carta
reward-back-moon = Cartas luna
goal-back-moon = Acierta 8 cartas seguidas
reward-back-bats = Murciélagos
goal-back-bats = Cobra 50 en una ronda de Riesgo
reward-hat-witch = Gorro brujo
goal-hat-witch = Gana un duelo a cualquier bruja
reward-scene-menu-blood = Luna roja
goal-scene-menu-blood = Vence 10 veces a la Anciana
reward-flame-blue = Llama azul
goal-flame-blue = Prueba un número
reward-flame-green = Llama verde
goal-flame-green = Adivina los cinco secretos seguidos
reward-hat-top = Chistera
goal-hat-top = Adivina 10 secretos en Difícil
reward-paw-ghost = Pata etérea
goal-paw-ghost = Descubre 5 mentiras del fantasma
reward-scene-menu-aurora = Aurora
goal-scene-menu-aurora = Adivina los cinco secretos seguidos en Mentira
reward-hat-keeper = Gorra del faro
goal-hat-keeper = Vence a un jefe
reward-hat-lamp = Gorro faro
goal-hat-lamp = Enciende el faro
reward-hat-moon = Gorro luna
goal-hat-moon = Gana bajo la quinta luna

## The desktop

failure-box = El juego debe cerrarse: { $cause }
failure-no-display = no hay pantalla donde abrir una ventana. Inicia el juego desde una sesión de escritorio (X11 o Wayland), o juega en esta terminal con `black-cat-arcade text`.
failure-no-library = falta una biblioteca del sistema. En Debian o Ubuntu: `sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1`.
failure-no-driver = no se encontró un controlador gráfico. Instala o actualiza el de Vulkan, OpenGL, Metal o DirectX 12 (en Debian o Ubuntu: `sudo apt install libegl1 libgl1-mesa-dri`), o juega en una terminal con `black-cat-arcade text`.
failure-display = la pantalla o su controlador dejó de funcionar. { $saved }
failure-saved = Tu ronda está guardada: abre el juego otra vez para seguir.
failure-unsaved = Puede que tus últimas rondas no estén guardadas.
failure-cause = La causa: { $cause }
failure-report = Hay un informe en { $path }
failure-crash = algo salió mal, perdón. { $saved } { $report }
copied = Copiado al portapapeles.
not-copied = No se pudo copiar: { $cause }.
nothing-to-paste = No hay texto en el portapapeles.
opened = Se abrió fuera del juego.
not-opened = Ningún programa abre { $target }
nothing-chosen = No elegiste ningún archivo.
or-drop-file = { $status } También puedes arrastrarlo aquí.
screensaver-reason = Hay una ronda en juego
list = { $first }, { $next }
sentences = { $first }. { $next }

## What Number?

number-lit = Encendida
number-dim = Tenue
number-out = Apagada
number-field = Tu número
number-guess = Probar
number-next = Otro número
number-hint-dpad = Cruceta
number-hint-point-candle = una vela para adivinar el número secreto
number-hint-point-digits = las cifras de tu número y luego Probar
number-hint-type = Escribe un número y
number-hint-to-guess = lo prueba
number-hint-pick-candle = elige una vela,
number-hint-guess = probar
number-hint-pick-digits = elige las cifras y luego Probar
number-help-hint = Cada vez que fallas, el fantasma te dice si subir o bajar.
number-help-run = Adivina hasta cinco números seguidos. Si hay empate, gana quien usó menos intentos.
number-title = ¿Qué Número?
number-classic = Clásico
number-classic-blurb = Adivina un número del 1 al 20 en cinco intentos.
number-little = 1 a 10
number-little-blurb = Adivina un número del 1 al 10, con puntos para contar.
number-help-range = El fantasma esconde un número del 1 al { $top }. Tienes { $guesses } intentos para adivinarlo.
number-help-candles = Cada número es una vela. Se apaga cuando ya no puede ser el secreto.
number-hard = Difícil
number-hard-blurb = Adivina un número del 1 al 100 en siete intentos.
number-help-bar = La barra se encoge y muestra dónde puede estar el secreto. ¡Prueba en el medio!
number-liar = Mentira
number-liar-blurb = Del 1 al 20 en siete intentos. Puede haber una mentira.
number-help-lie = ¡Puede mentir una vez por número! Pero si aciertas, siempre lo admite.
number-help-dim = Con una pista en contra, la vela brilla menos. Con dos, se apaga.
number-riddle = Tengo un número del { $low } al { $high }.
number-riddle-liar = Tengo un número del { $low } al { $high }. ¡Quizá mienta una vez!
number-progress = Número { $place } de { $all }
number-too-low = Es mayor que { $guess }.
number-too-high = Es menor que { $guess }.
number-right = ¡Sí, es el { $guess }!
number-wrong = No es el { $guess }.
number-warmer = { $guess }: más caliente.
number-colder = { $guess }: más frío.
number-riddle-odd = { $riddle } Es impar.
number-riddle-even = { $riddle } Es par.
number-secret-out = Este secreto ya se sabe.
number-secret-hidden = Antes adivina este número.
number-empty = No escribiste nada.
number-not-a-number = Eso no es un número.
number-not-whole = Solo números enteros.
number-out-of-range = Ese número no vale.
number-tried = Ya probaste el { $guess }.
number-refused = { $cause } Elige un número del 1 al { $top }.
number-attempts = Intentos
number-result-secret = Aún es secreto
number-result-all = ¡Muy bien! ¡Los cinco!
number-result-found = ¡Muy bien! Era el { $secret }
number-result-missed = El número era el { $secret }
number-found = Adivinados
number-guesses = Intentos usados
number-lie = La mentira fue la pista { $place }, cuando probaste el { $guess }.
number-no-lie = El fantasma no mintió esta vez.
number-lucky = Con el { $guess } arriesgaste un triunfo seguro, ¡pero hubo suerte!
number-gamble = Con el { $guess } arriesgaste un triunfo seguro. Mejor el { $safe }.
number-skill = Ningún intento arriesgó tu triunfo. ¡Eso es talento!
number-so-far = Por ahora: { $answers }
number-range = Del { $low } al { $high }
number-no-attempts = No quedan intentos. Era el { $secret }.
terminal-again = Play again? (y/n)
terminal-thanks = Thanks for playing!
terminal-prompt = Attempts left { $attempts }. Your guess:
number-coach-type = Prueba el del medio: escribe { $number } y
number-coach-keypad = Ve al medio: { $number } y luego Probar
number-coach-candle = la vela del medio, la { $number }
number-coach-pad = Ve a la vela del medio, la { $number }, y pulsa

## Keys and buttons

action-up = Arriba
action-down = Abajo
action-left = Izquierda
action-right = Derecha
action-next = Siguiente
action-confirm = Aceptar
action-back = Volver
action-pause = Pausa
binding-no-action = { $id } no es una acción; existen { $known }
binding-no-key = { $name } no es una tecla, como H, KeyQ, ArrowUp o Space
binding-no-button = { $name } no es un botón del mando, como South, DPadUp o Start
key-escape = Esc
key-enter = Enter
key-numpad = Num { $key }
key-space = Espacio
key-tab = Tab
key-backspace = Retroceso
key-up = Arriba
key-down = Abajo
key-left = Izquierda
key-right = Derecha
pad-a = A
pad-b = B
pad-x = X
pad-y = Y
pad-cross = Equis
pad-circle = Círculo
pad-square = Cuadrado
pad-triangle = Triángulo
pad-south = Sur
pad-east = Este
pad-west = Oeste
pad-north = Norte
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
pad-up = Cruceta arriba
pad-down = Cruceta abajo
pad-left = Cruceta izquierda
pad-right = Cruceta derecha
pad-start = Start
pad-select = Select
controls-by-key = { $action }, teclado
controls-by-pad = { $action }, mando
controls-either = { $one } o { $other }
controls-unset = Nada
controls-everywhere = Generales
controls-reset-title = ¿Restaurar?
controls-reset-question = Todas las teclas y botones volverán a ser como al principio.
controls-reset = Restaurar
controls = Controles
rebind-key = Pulsa una tecla para { $action }.
rebind-button = Pulsa un botón para { $action }.
rebind-unchanged = { $action } sigue igual.
rebind-needed = { $other } solo tiene ese control y lo necesita. { $action } sigue igual.
rebind-set = { $action }: listo.
rebind-displaced = { $action }: listo. Ese control era de { $others }, que ahora tiene otro.
controls-were-reset = Los controles están como al principio.
action-repeat = Oír otra vez
action-leave = Salir de la sala

## Saved data

records-unreadable = No se pueden leer los datos: { $cause }.
saving-works = Ya se puede guardar.
fault-gone = el archivo ya no está
fault-damaged = el archivo está dañado
fault-in-use = el archivo está dañado y otra copia del juego aún lo tiene abierto
fault-newer = el archivo es de una versión más nueva del juego
fault-full = el disco está lleno
fault-read-only = la carpeta o el archivo es de solo lectura
fault-busy = otro programa está usando el archivo
store-trouble = Error al guardar en { $path }: { $cause }.
fault-cannot-open = no se puede abrir el archivo, quizá por falta de permiso
fault-disk-error = el disco da un error y quizá esté lleno
fault-in-the-way = hay un archivo en vez de la carpeta
store-bad-rows = Algunos datos de { $path } no tienen sentido y se omiten.
name-empty = El nombre necesita al menos un carácter.
name-control = El nombre no admite tabulador, salto de línea ni otros caracteres de control.
name-long = Un nombre admite hasta { $most } caracteres, y este tiene { $length }.
name-accents = Este nombre tiene demasiados acentos o símbolos unidos.
player-number = Jugador { $number }
name-taken = Ya hay alguien que se llama { $name }.
players-unreadable = No se pueden leer los jugadores: { $cause }.
store-damaged = { $path } estaba dañado y se apartó como { $kept }.
store-missing = Faltaba { $path }.
store-restored = Se restauró la última copia de seguridad ({ $time }).
store-afresh = No había copia de seguridad, así que los datos empiezan de cero.
store-newer = { $path } es de una versión más nueva del juego y se dejó como estaba. Puedes jugar, pero esta versión no puede guardar.
store-backup-failed = No se pudo hacer copia de { $path }: { $cause }.
fault-crashed = se bloqueó
store-replaced = { $path } se reemplazó desde fuera del juego. Ahora se usa el nuevo.

## The Witching Hour

calendar-unfinished = Sin terminar
previous-month = Mes anterior
next-month = Mes próximo
calendar-played = Noches jugadas este mes: { $nights }
calendar = Calendario
night-next = Otra ronda
night-see = Ver la noche
night-next-player = Otro jugador
night-next-player-about = ¿Quién juega ahora las rondas de esta noche?
night-shared = { arcade-title }, { night-title }, { $date }: { $total }
night-shared-slowed = { night-shared } al { $speed }% de velocidad
night-unplayed = sin jugar
night-leg = { $round }: { $points }
night-total = Tu noche: { $points }
night-about = Tres rondas cortas, hoy iguales para todos. Solo cuenta tu primer intento.
night-play = Jugar
night-copy = Copiar puntos
night-last = Anoche
night-title = La Hora Bruja
night-slowed-board = Ranking al { $speed }% de velocidad
night-watch = Ver a { $name } en { $game }
night-row = { $rank }. { $name }, { $points }

## Other screens

cancel = Cancelar
credits-link = { $licence }. Abre { $address }
credits-own = { arcade-title } { $version }. Su código, arte y música son propios, con licencia { $licence }. Cada línea de abajo se abre en tu navegador.
credits-translations = Las traducciones son de una IA y aún no las han revisado hablantes nativos.
credits-home = Sitio web
credits-source = Código fuente
credits-fonts = Fuentes
credits-libraries = Bibliotecas
credits = Créditos
feedback-about = Lo que escribas se guarda en un archivo, con la versión del juego, tu sistema y tu última ronda. No se envía nada.
feedback-bug = Anotar error
feedback-bug-title = Error
feedback-idea = Dar una idea
feedback-idea-title = Idea
feedback-folder = Abrir carpeta
feedback-online = Avisar en la web
saved-as = Guardado en { $path }
feedback = Opinar
feedback-empty = Primero escribe algo.
not-saved-in = No se pudo guardar en { $folder }: { $cause }.
feedback-saved = Guardado. ¡Gracias!
keyboard-pages =
    abc 1234567890abcdefghijklmnñopqrstuvwxyzáéíóúü-'.,
    àçö àáâãäåæçèéêëìíîïñòóôõöøœùúûüýßčćłńřšşžğı
    абв абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґўјљ
    ?!+ ¿?¡!+=:;()/&@#%*_"<>[]
keyboard-capitals = Mayús
keyboard-other = Otras letras
erase = Borrar
keyboard-paste = Pegar
previous-game = Juego anterior
next-game = Otro juego
previous-mode = Modo anterior
next-mode = Otro modo
leaderboard-fresh-only = No aparecen las rondas de un código ni de la Hora Bruja, porque se puede saber qué saldrá.
leaderboard-unreadable = No se puede leer el ranking: { $cause }.
leaderboard-empty = El ranking está vacío. ¡Ve a despertar al gato!
leaderboard-speed = Vel. { $speed }%
leaderboard-rules = Reglas { $version }
earlier-rules = Aquí se usa una versión anterior de las reglas.
leaderboard-everyone = Todos
leaderboard-own = Solo yo
leaderboard = Ranking
leaderboard-row = { $rank }. { $name }, { $score }, { $date }
leaderboard-watch = Ver esta ronda
leaderboard-rounds = Rondas
leaderboard-average = Media reciente
leaderboard-recent = Últimos puntos, de antes a ahora: { $scores }
menu-play = ¡Juega!
menu-best = Récord { $score }
continue = Continuar
menu-continue = Continuar { $round }
menu-to-play = para jugar
menu-pick = una máquina y juega
menu-playing-as = Juegas como { $name }
quit = Salir
code-title = Código de reto
more-code = Usar un código
more-code-about = Juega la ronda de alguien y supera sus puntos.
replays-title = Repeticiones
more-replays-about = Mira una ronda guardada.
more-feedback-about = Anota un error o una idea.
more-credits-about = Fuentes, bibliotecas y licencias.
more-porch-about = Deja los juegos a las visitas.
porch = Modo visitas
porch-visitors = Cada visita elige una cara, juega un turno corto y entra en la tabla de hoy.
porch-apart = No pueden ver ni cambiar tus jugadores, récords o ajustes.
porch-way-out = Para salir, mantén pulsado el candado tres segundos y resuelve una cuenta.
porch-pick-face = Elige una cara
porch-turn-ends = Segundos que quedan: { $seconds }
porch-place = Hoy, { $rank } de { $players }
porch-next = Siguiente
porch-board = Tabla de hoy
porch-board-empty = Aún no ha jugado nadie. ¡Empieza tú!
porch-row = { $rank }. { $name }, { $score }
porch-press = Pulsa y juega
porch-owner = Para adultos
porch-hold = Mantén pulsado tres segundos.
porch-wait = Quédate aquí tres segundos.
porch-sum = ¿Cuánto es { $first } por { $second }, más { $hundreds }?
porch-six-to-nine = seis, siete, ocho, nueve
porch-two-to-five-hundred = doscientos, trescientos, cuatrocientos, quinientos
porch-answer = Respuesta
porch-erase = Borrar
porch-wrong = Esa no es la respuesta.
porch-show-sound = Sonido si nadie juega
porch-clear = Borrar la tabla
porch-clear-question = Se borrarán los nombres y puntos de todas las visitas.
porch-clear-yes = Borrar
porch-cleared = La tabla está vacía.
porch-leave = Salir del modo visitas
face-cat-visitors = Gato Valiente, Gato Veloz, Gato Feliz, Gato Audaz, Gato Alegre, Gato Genial
face-pumpkin-visitors = Calabaza Valiente, Calabaza Veloz, Calabaza Feliz, Calabaza Audaz, Calabaza Alegre, Calabaza Genial
face-ghost-visitors = Fantasma Valiente, Fantasma Veloz, Fantasma Feliz, Fantasma Audaz, Fantasma Alegre, Fantasma Genial
face-witch-visitors = Bruja Valiente, Bruja Veloz, Bruja Feliz, Bruja Audaz, Bruja Alegre, Bruja Genial
face-vampire-visitors = Vampiro Valiente, Vampiro Veloz, Vampiro Feliz, Vampiro Audaz, Vampiro Alegre, Vampiro Genial
face-mummy-visitors = Momia Valiente, Momia Veloz, Momia Feliz, Momia Audaz, Momia Alegre, Momia Genial
face-skull-visitors = Calavera Valiente, Calavera Veloz, Calavera Feliz, Calavera Audaz, Calavera Alegre, Calavera Genial
face-bat-visitors = Murciélago Valiente, Murciélago Veloz, Murciélago Feliz, Murciélago Audaz, Murciélago Alegre, Murciélago Genial
face-owl-visitors = Búho Valiente, Búho Veloz, Búho Feliz, Búho Audaz, Búho Alegre, Búho Genial
face-wolf-visitors = Lobo Valiente, Lobo Veloz, Lobo Feliz, Lobo Audaz, Lobo Alegre, Lobo Genial
face-frog-visitors = Rana Valiente, Rana Veloz, Rana Feliz, Rana Audaz, Rana Alegre, Rana Genial
face-monster-visitors = Monstruo Valiente, Monstruo Veloz, Monstruo Feliz, Monstruo Audaz, Monstruo Alegre, Monstruo Genial
more = Más
quit-title = ¿Salir?
quit-question = No se puede guardar: si sales ahora, pierdes { $rounds } { $rounds ->
        [one] ronda
       *[other] rondas
    }. El juego seguirá intentándolo mientras esté abierto.
quit-anyway = Sí, salir
replays-entry = { $player }, { $mode }, { $score }
replays-unreadable = No se pueden leer las repeticiones: { $cause }.
replays-none = Aún no hay repeticiones. Guarda una desde un resultado, en Detalles y Compartir.
replays-choose = Elegir archivo
rules-pointer = Ratón o táctil
rules-keyboard = Teclado
rules-gamepad = Mando
rules-pause = pausa
rules-controls = { $device }: { $controls }
rules = Reglas
share-about = Con este código, otra persona juega la misma ronda e intenta superar tu marca de { $score }.
share-code = Código { $code }
share-where = Se escribe en Más, en el menú.
share-copy = Copiar
share-save = Guardar ronda
share = Compartir
share-refused = No se puede guardar la repetición: { $cause }.
done = Listo
entry-full = Solo caben { $most } caracteres.
wardrobe-own-cat = Tu gato
wardrobe = Armario
wardrobe-wear = Usar
wardrobe-worn = En uso
wardrobe-detail = { $task }. { $state }
wardrobe-put-on = Ahora usas: { $reward }.
wardrobe-taken-off = Ya no usas: { $reward }.
wardrobe-locked = Para ganarlo: { $task }.
watch-again = Ver otra vez
watch-by = { $player }: { $score }
watch-double = Velocidad x2
watch-skip = Adelantar
watch-save = Guardar
watch-gone = ya no está guardada

## Playing a round

watch = Ver
details-modes = Modos
details = Detalles
details-board = el ranking
details-slowed-board = el ranking al { $speed }% de velocidad
details-alone = Puesto { $own } entre tus rondas. Solo tú estás en { $board }.
details-placed = Puesto { $rank } de { $players } en { $board }, y { $own } entre tus rondas.
details-challenge = Se guarda, sin ranking: viene de un código.
details-night = Se guarda, pero aparte: la noche tiene su propio ranking.
details-seeded = Se guarda, sin ranking: su semilla se eligió.
details-unranked = Se guarda, sin ranking.
score = Puntos
best = Récord
to-beat = A batir
time = Tiempo
hud-replay = Grabada
practice = Práctica
hud-slowed = Vel. { $speed }%
hud-mode = Modo
hud-seeded = Semilla
hud-challenge = Reto
tonight = Hoy
lobby-challenge = Un reto: ¿puedes superar { $score }?
lobby-night = { night-title }: tu único intento
lobby-practice = { night-title }: práctica
start = Jugar
pause = Pausa
hint-saving-fails = No se guarda: { $cause }.
hint-notice = Hay un aviso. Pausa para leerlo.
menu = Menú
reset-title = ¿Reiniciar?
reset-question = Perderás tu nuevo récord de { $score }. Con Parar lo conservas.
reset = Reiniciar
pause-menu-night = Tu intento te espera.
pause-menu-host = El juego te espera.
stop-title = ¿Parar?
stop-question = La partida se acaba del todo. Si sales con Menú, podrás seguir luego.
replace-title = ¿Dejar la partida anterior?
replace-question = { $round } te espera, con una puntuación de { $score }. Si empiezas otra partida, esa se acaba del todo.
replace-no = Conservarla
replace-yes = Empezar otra
pause-menu-about = La ronda termina, y cuenta.
resume = Seguir
pause-resume-about = Vuelve al juego.
stop = Parar
pause-stop-about = Termina ya y mira tu resultado.
pause-reset-about = Empieza de cero, sin guardar nada.
pause-rules-about = Cómo se juega.
pause-settings-about = Sonido, imagen y controles.
paused = Pausa
result-unlocked = Ganaste: { $reward }
result-lead = Ventaja { $points }
play-again = Otra vez
result-challenge-won = ¡Superaste el reto de { $score }!
result-challenge-tied = Igualaste el reto de { $score }.
result-challenge-lost = Había que superar { $score }.
result-night = +{ $points }, llevas { $total }
result-practice = { points } de práctica.
result-new-best = ¡Récord!
result-best = Tu récord es { $score }.
result-win-for-medal = ¡Gana y llévate una medalla!
result-next-medal = ¡{ $more } más para la próxima medalla!
result-wear = Usar
players-remove-title = ¿Borrar?
players-remove-question = Se borrará para siempre a { $name }, con todas sus rondas y logros.
players-remove = Borrar
players-add = Añadir
players-new = Alguien más
players-rename = Nombre
players-new-name = Otro nombre
players = Jugadores
players-about = ¿Quién juega? Cada cual tiene sus propios récords.
little-question = ¿{ $name } es peque?
little-no = Sabe leer
little-yes = Peque
little-about = Los peques tienen una velocidad suave, la Pata amiga y juegos más sencillos.
grown-ups-sum = Para adultos: ¿{ $first } por { $second }?
grown-ups-wrong = No es correcto. ¡Pregunta a un adulto!
players-evenings = Fiestas jugadas: { $played }. Ganadas: { $won }.
players-playing = Juegas como { $name }.
finish = Acabar
game-and-mode = { $game } · { $mode }
medal-bronze = Medalla de bronce
medal-silver = Medalla de plata
medal-gold = Medalla de oro
round-taken = Esa ronda se está jugando en otra ventana, o ya terminó allí.
round-unplayable = Esa ronda no se puede continuar en esta versión. Se guardan sus puntos.
night-tried-elsewhere = Esto es práctica: el único intento de hoy empezó en otra ventana.
points-won = +{ $points }
replay-refused = No se puede ver esa repetición: { $cause }.
lobby-repeat = repite cómo va el juego

## Settings

setting-language = Idioma
language-system = El de este equipo
setting-sound = Sonido
setting-music = Música
setting-effects = Efectos
setting-mute = Silencio
setting-picture = Imagen
setting-full-screen = Pantalla completa
setting-text-size = Tamaño letra
setting-plain-font = Letra simple
setting-high-contrast = Alto contraste
setting-reduced-motion = Menos movimiento
setting-pad = Mando
setting-play = Juego
setting-own = Esto es solo para { $name }.
setting-scan-pace = Ritmo de barrido
seconds-and-tenths = { $seconds }.{ $tenths } s
setting-game-speed = Velocidad
setting-step-aim = Apuntar paso a paso
setting-one-switch = Barrido con un botón
setting-swap = Intercambiar botones Sur y Este
setting-rumble = Vibrar
settings = Ajustes

## Codes and replay files

code-too-long = Es demasiado largo para un código, que tiene { $length } letras y cifras.
code-stranger = Un código solo tiene letras y cifras, y este tiene { $character }.
code-length = Un código tiene { $length } letras y cifras, y este tiene { $found }.
code-mistyped = El código está mal escrito: no pasa la comprobación. Revisa cada letra.
code-other-version = Ese código es de otra versión del juego, con otros modos o reglas.
no-such-file = no se encontró el archivo
replay-other-file = no es una repetición de Black Cat Arcade
replay-damaged = está dañada o no es una repetición ({ $cause })
replay-newer = es de una versión más nueva del juego
replay-too-large = supera el límite de 1 MiB
replay-too-long = supera el límite de { $most } jugadas
replay-out-of-order = está dañada: la jugada { $step } está fuera de orden
replay-against-rules = está dañada: la jugada { $step } rompe las reglas
replay-wrong-score = indica una puntuación de { $claimed }, pero sus jugadas dan { $actual }
replay-no-mode = esta versión no tiene el modo { $mode }
replay-no-version = esa versión nunca existió
replay-speed = la velocidad { $speed } no está entre 50 y 100
replay-endless = su ronda nunca termina

## The settings file

settings-heading = Ajustes de Black Cat Arcade. Tus comentarios se conservan.
settings-mistake = { $path }, { $problem }. Los ajustes no se guardarán hasta que se corrija.
settings-remark = { $path }, { $problem }.
file-unreadable = No se puede leer { $path }: { $cause }.
settings-unsaved = No se guardan los ajustes en { $path }: { $cause }.
fault-not-a-file = no es un archivo
settings-too-large = ocupa más de { $kilobytes } KB
settings-range = un número entero de { $least } a { $most }
settings-range-in-steps = un número entero de { $least } a { $most }, en pasos de { $step }
settings-line = línea { $line }: { $cause }
settings-syntax = no se entiende `{ $written }`: { $cause }
settings-twice = { $name } aparece dos veces
settings-wrong-value = { $name } debe ser { $allowed }, no { $found }
settings-not-a-table = { $name } debe ser una tabla titulada [{ $name }]
settings-unknown = no existe el ajuste { $name }, así que se ignora
settings-misplaced = { $name } va antes del primer título de [tabla]
settings-not-names = { $name } debe ser una lista de nombres entre comillas, no { $found }
settings-true-or-false = true o false

## Moving house

moving = Mudanza
more-moving-about = Lleva las rondas de todos a otro equipo.
more-packs-about = Añade más adornos al armario.
moving-about = Exportar guarda todos los jugadores, rondas, tickets y adornos en un archivo. Impórtalo en el otro equipo y se juntará lo de ambos.
moving-files = Datos de Black Cat Arcade
export = Exportar
export-done = Todo se guardó en { $path }
export-exists = { $path } ya existe. Elige otro nombre.
export-failed = No se puede escribir { $path }: { $cause }.
import = Importar
import-title = ¿Importar?
import-checking = Revisando el archivo…
import-nothing = No hay nada nuevo en ese archivo.
import-adds = Esto añade { $players ->
        [one] 1 jugador
       *[other] { $players } jugadores
    }, { $rounds ->
        [one] 1 ronda
       *[other] { $rounds } rondas
    } y { $choices ->
        [one] 1 opción
       *[other] { $choices } opciones
    }, como nombres y adornos.
import-apart = { $name } del archivo no es { $name } de aquí, y se llamará { $given }.
import-same-person = { $name } del archivo es { $name } de aquí
import-joins = { $name } in that file is taken for { $name } here, so the two become one. To stop that, add --keep-apart and the name.
import-ask-join = Is { $name } in that file the same person as { $name } here? (y/n)
import-ask = Go on? (y/n)
import-progress = Importando: { $percent }%
import-done = Importado.
import-cancelled = No se cambió nada.
import-wrong-file = { $path } está dañado o no tiene datos de Black Cat Arcade. { import-cancelled }
import-unreadable = No se puede importar { $path }: { $cause }. { import-cancelled }
import-unsaved = No se puede importar { $path } porque aquí falla el guardado: { $cause }. { import-cancelled }

## Faces and turns

face = Tu cara
face-offer = Poner nombre y cara
face-cat = Gato
face-pumpkin = Calabaza
face-ghost = Fantasma
face-witch = Bruja
face-vampire = Vampiro
face-mummy = Momia
face-skull = Calavera
face-bat = Murciélago
face-owl = Búho
face-wolf = Lobo
face-frog = Rana
face-monster = Monstruo
colour-orange = Naranja
colour-yellow = Amarillo
colour-green = Verde
colour-teal = Turquesa
colour-blue = Azul
colour-purple = Morado
colour-pink = Rosa
colour-red = Rojo
your-turn = Te toca
your-turn-about = ¿Quién juega ahora la misma ronda?
your-turn-lobby = { $name }, { $rival } hizo { $score }. ¿Puedes hacer más?
your-turn-winner = ¡Gana { $name }!
your-turn-draw = ¡Empate!
pick-new = Alguien más
guest-title = Tu rival
guest-about = ¿Quién juega contra ti? Vale un mando o teclado por persona, o compartir uno.
guest-button = Contra { $name }
not-your-turn = No es tu turno.
household = En casa
household-medals = Medallas y fiestas ganadas
household-player = { $name }: { $gold } de oro, { $silver } de plata, { $bronze } de bronce
household-record = { $mode }: { $name }, { $score }
household-nobody = Nadie aún
result-record-taken = ¡Le quitaste el récord a { $name }!

## Tickets and prizes

tickets = { $count ->
        [one] 1 ticket
       *[other] { $count } tickets
    }
result-tickets = Ganaste { tickets }.
counter-in-hand = Tienes { tickets }.
counter-ask-title = ¿Canjear?
counter-ask = { $reward }, por { tickets }.
counter-buy = Canjear
counter-unsaved = No se puede canjear nada mientras no se pueda guardar: { $cause }.
counter-short = { $reward }: necesitas { $count } más. ¡Cada ronda da tickets!
reward-hat-party = Gorrito
reward-flame-heart = Llama corazón
reward-back-sweets = Cartas dulces
reward-paw-candy = Pata dulce
reward-hat-sailor = Gorra marinera
reward-hat-toadstool = Hongo
reward-paw-mummy = Pata momia
reward-hat-ice-cream = Helado caído
reward-back-big-top = Cartas circo
reward-flame-ghost = Llama etérea
reward-hat-jester = Gorro de bufón
reward-paw-patchwork = Pata monstruo
reward-hat-cauldron = Gorro caldero
reward-back-lighthouse = Cartas del faro
reward-hat-pirate = Gorro pirata
reward-flame-sparkler = Bengala
reward-paw-crab = Pinza
reward-hat-seagull = Nido de gaviota
reward-back-wheel = Cartas de feria
reward-hat-octopus = Pulpo
reward-flame-rainbow = Llama arcoíris
reward-back-ship = Cartas de barco
reward-paw-dragon = Pata dragón
reward-hat-carousel = Carrusel
night-grade = { $stars ->
        [1] Gatito
        [2] Cazador
        [3] Gato lunar
       *[other] Gato de bruja
    }
night-grade-spoken = { night-grade }, { $stars } de { $most } estrellas
night-prize = Premio: { tickets }
night-streak = { $nights ->
        [one] Racha de 1 noche
       *[other] Racha de { $nights } noches
    }
night-countdown = Próxima noche en { $hours } h { $minutes } min.
night-missed = Esa noche no jugaste, pero puedes jugarla como práctica.
calendar-missed = Sin jugar. Sirve de práctica.

## Prize packs

packs = Paquetes
packs-about = Un paquete trae más adornos al armario. Añade aquí su zip.
pack-add = Añadir uno
pack-entry = { $name }: { $looks ->
        [one] 1 adorno
       *[other] { $looks } adornos
    }
pack-remove-question = Nadie podrá usar los adornos de { $name } hasta añadirlo de nuevo. No se pierden datos.
pack-installed = Se añadió { pack-entry }.
pack-removed = Se quitó el paquete.
pack-unknown = No hay un paquete instalado con el id { $id }.
pack-unwritable = No se puede cambiar { $path }: { $cause }.
pack-stray = { $path } no está instalado. Sácalo de esa carpeta y añádelo como paquete.
pack-unusable-notice = { $refusal } Puedes borrarlo en { more } > { packs }.
pack-unusable = { $id }: no se puede usar
pack-unusable-question = El paquete { $id } no se puede usar. Al borrarlo no se pierden datos.
pack-refused = { $path } no es un paquete válido: { $cause }.
pack-unreadable = no se puede leer ({ $cause }). Comprueba que tienes permiso para abrirlo
pack-folder = es una carpeta. Comprímela en un zip y añade ese zip
pack-not-zip = no es un archivo zip o está dañado. Descárgalo otra vez o comprime su carpeta como .zip
pack-too-large = supera el límite de { $megabytes } MiB sin comprimir o { $files } archivos. Quita los archivos que no usa
pack-password = tiene contraseña. Comprímelo otra vez sin ella
pack-compression = usa una compresión poco común. Comprímelo otra vez con el método normal, Deflate
pack-damaged = su archivo { $file } está dañado. Descárgalo o comprímelo otra vez
pack-outside = la ruta { $file } sale de su carpeta. Deja todos los archivos en la carpeta de pack.toml
pack-no-manifest = no tiene pack.toml. Ponlo junto a las imágenes y comprime todo otra vez
pack-many-manifests = tiene más de un pack.toml. Comprime cada paquete por separado
pack-misnamed = tiene { $file } en vez de pack.toml. Llama a ese archivo pack.toml, sin nada detrás
pack-nested = contiene otro zip, { $file }. Sácalo y añade ese
pack-encoding = pack.toml no está en UTF-8. Ábrelo en un editor de texto y guárdalo como UTF-8
pack-manifest = pack.toml, línea { $line }: { $cause }
pack-syntax = no se entiende `{ $written }`. Escribe el texto entre comillas rectas, como name = "Gorro", y los números como price = 80
pack-backslash = escribe / en vez de la barra invertida, como en "img/gorro.png"
pack-odd-space = tiene un espacio especial, como el texto copiado de una web. Escribe otra vez los espacios de esa línea
pack-repeated = `{ $written }` define algo por segunda vez. Borra esa línea o empieza encima otro adorno con [[looks]]
pack-unknown-field = no existe el campo “{ $field }”. Bórralo o usa uno de estos: { $fields }
pack-no-field = falta { $field } en la parte que empieza aquí. Añade su línea
pack-not-text = pon el valor de { $field } entre comillas rectas
pack-newer = es para una versión más nueva del juego. Actualiza el juego
pack-format = su formato debe ser 1. Empieza pack.toml con la línea format = 1
pack-looks = debe tener de 1 a { $most } adornos. Empieza cada uno con la línea [[looks]]
pack-id = el id “{ $id }” debe tener de 1 a { $most } minúsculas, cifras o guiones
pack-name = el nombre “{ $name }” debe tener de 1 a { $most } letras en una línea
pack-slot = no existe el tipo “{ $slot }”, solo { $slots }
pack-twice = dos adornos tienen el id “{ $id }”. Cambia uno de los dos
pack-price = el precio de “{ $id }” debe ser un número entero de 1 a { $most }, escrito como price = 80
pack-no-picture = falta la imagen { $file }. Ponla en el zip o corrige su nombre en pack.toml
pack-code-page = no se encuentra la imagen { $file }, porque el zip guarda los nombres en una codificación antigua. Ponle un nombre solo con letras de la a a la z y cifras, también en pack.toml
pack-not-png = { $file } no es un PNG o está dañado. Guárdalo otra vez como PNG
pack-size = { $file } mide { $found } píxeles y debe medir { $wanted }. Cambia su tamaño

## Party Night

party-title = Gran Fiesta
party-signboard = GRAN/FIESTA
party-evening = Fiesta
party-blurb = De dos a cuatro personas en un sofá.
party-to-join = para unirte
party-help-join = Pulsa algo para sentarte: un botón del mando, una letra, una flecha o el teclado numérico, o haz clic junto a los asientos.
party-help-sweets = Cada ronda da 5, 3, 2 y 1 dulces según el lugar, y la última vale doble. Una estrella ganada en equipo da un dulce por persona. El último lugar elige el próximo juego.
party-help-pass = Si faltan dispositivos, se comparte uno por turnos. Los juegos que necesitan uno por persona quedan fuera.
party-rounds = { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
party-advice-nobody = Pulsa algo para sentarte.
party-advice-alone = ¿Alguien más? ¡Que pulse algo! O empieza y juega contra un robot.
party-advice-join = Pulsa algo para unirte. Elige un asiento para cambiarlo.
party-advice-pass = Un dispositivo irá de mano en mano. Si tienes el tuyo, ¡pulsa algo!
party-advice-full = Ya estamos todos. Elige un asiento para cambiarlo.
party-empty = Libre
party-joined = { $name } se unió: { $device }.
party-who = ¿Quién va aquí?
party-advice-pick = Elige quién eres con izquierda y derecha, y acepta.
party-advice-needs-devices = Ese juego pide un dispositivo por persona.
party-some-need-devices = Los juegos apagados piden un dispositivo por persona.
party-one-game = Un juego
party-kind-alone = Todos contra todos
party-kind-sides = Por equipos
party-kind-together = Todos juntos
party-against = contra
party-practice = ¡Practica!
party-arrow-keys = Flechas
party-not-that = Ahora no se puede elegir eso.
party-nudge = Todos esperan a { $name }.
party-pass-over = Seguir sin { $name }
party-pick = { $name } elige el juego.
party-take-seat = Para cambiar de asiento, pulsa tu nombre con el dispositivo que tienes.
party-stars = Estrellas: { $stars }
party-stars-of = Estrellas: { $stars } de { $all }
party-star-won = ¡Una estrella para el equipo!
party-pad = Mando
party-letters = Letras
party-arrows = Flechas y números
party-pointer = Puntero
party-passes = Comparte por turnos
party-guest = Visita
party-weak = Tictac
party-middling = Rueda
party-strong = Turbo
party-strength = { $level ->
        [0] Suave
        [1] Normal
       *[other] Fuerte
    }
party-people = Gente
party-computers = Robots
party-vacate = Liberar asiento
party-helping = Pata amiga
party-helping-about = Una ayuda para peques o para quien va más despacio.
party-round = Ronda { $round } de { $rounds }
party-last-round = ¡La última ronda vale doble!
party-ready = ¡Ya!
party-not-ready = Aún no
party-everyone-ready = Que todos pulsen para empezar
party-turn = Juega { $seat }.
party-round-over = Se acabó la ronda.
party-standings = Posiciones
party-sweets = { $sweets ->
        [one] { $sweets } dulce
       *[other] { $sweets } dulces
    }
party-haul = { points } esta ronda: +{ $sweets }
party-lost = { $seat } necesita un dispositivo. Pulsa algo en uno libre para ocupar el asiento.
party-lost-pass = Compartir uno
party-lost-leave = Dejar la fiesta
party-over = Se acabó la fiesta
party-shared-win = ¡Ganan juntos!
party-rematch = Revancha
party-change = Otros asientos
award-quickest-paw = Pata más veloz
award-quickest-paw-for = Un gato en { $value } ms.
award-surest-paw = Pata certera
award-surest-paw-for = { $value ->
        [one] { $value } gato, sin fallar.
       *[other] { $value } gatos, sin fallar.
    }
award-sharp-nose = Buen olfato
award-sharp-nose-for = { $value ->
        [one] Encontró { $value } gato.
       *[other] Encontró { $value } gatos.
    }
award-sly-cat = Gato astuto
award-sly-cat-for = { $value ->
        [one] Escapó una vez.
       *[other] Escapó { $value } veces.
    }
award-strong-paw = Pata fuerte
award-strong-paw-for = { $value ->
        [one] Sujetó { $value } gato gordito.
       *[other] Sujetó { $value } gatos gorditos.
    }
award-watchful = Guardia fiel
award-watchful-for = { $value ->
        [one] { $value } gato atrapado.
       *[other] { $value } gatos atrapados.
    }
award-mighty-tug = Gran tirón
award-mighty-tug-for = { $value ->
        [one] Tiró de la escoba una vez.
       *[other] Tiró de la escoba { $value } veces.
    }
award-top-step = En la cima
award-top-step-for = { $value ->
        [one] Completó { $value } escalera.
       *[other] Completó { $value } escaleras.
    }
award-stair-builder = Paso a paso
award-stair-builder-for = { $value ->
        [one] { $value } carta colocada.
       *[other] { $value } cartas colocadas.
    }
award-bat-counter = Ojo de lince
award-bat-counter-for = { $value ->
        [one] Contó bien { $value } vuelo.
       *[other] Contó bien { $value } vuelos.
    }
award-ghost-catcher = Cazafantasmas
award-ghost-catcher-for = { $value ->
        [one] Encontró { $value } fantasma.
       *[other] Encontró { $value } fantasmas.
    }
award-cat-tagger = Atrapagatos
award-cat-tagger-for = { $value ->
        [one] { $value } gato atrapado.
       *[other] { $value } gatos atrapados.
    }
award-boldest-call = Jugada audaz
award-boldest-call-for = Acertó con un { $value }%.
award-biggest-pot = Mayor botín
award-biggest-pot-for = Cobró { $value } de una vez.
award-card-reader = Vidente
award-card-reader-for = { $value ->
        [one] { $value } acierto.
       *[other] { $value } aciertos.
    }
award-narrowest-escape = Por un pelo
award-narrowest-escape-for = { $value ->
        [one] A salvo con solo { $value } vela.
       *[other] A salvo con solo { $value } velas.
    }
award-curse-dodger = Sin maldición
award-curse-dodger-for = { $value ->
        [one] { $value } intento a salvo.
       *[other] { $value } intentos a salvo.
    }
award-good-sport = Juego limpio
award-good-sport-for = { $value ->
        [one] Jugó { $value } ronda.
       *[other] Jugó { $value } rondas.
    }
scramble-title = Alboroto
scramble-blurb = Cada gato da un punto. ¡La pata más veloz gana uno más!
scramble-help = Pata amiga: los gatos te esperan a ti, y valen más mientras vas por detrás.
scramble-aim = Apunta
scramble-go = ¡Ya!
scramble-handover = ¡{ $name }, te toca!
scramble-cats-left = Gatos: { $count }
coven-title = Brujas
coven-blurb = Di mayor o menor para juntar botín, y cóbralo antes de perderlo por un fallo. ¡Si solo aciertas tú, ganas el triple!
coven-help = Pata amiga: si fallas, cobras la mitad de tu botín.
coven-row = Fila { $row }/{ $rows }
coven-ask-all = ¡Todos a elegir, en secreto!
coven-card = { $number }/{ $all }
coven-aside = Por +1
coven-ask-one = { $name }: ¿mayor, menor o cobrar?
coven-forgiven = No era { $call }, pero se perdona.
coven-alone = ¡+{ $points }!
coven-wrong = Fallo
coven-saved = A salvo
coven-in = Dentro
coven-out = Fuera
cursed-title = Embrujo
cursed-blurb = Por turnos, elige una vela: el fantasma apaga todas las de uno de sus lados. ¡Evita el número embrujado, o los demás ganan un punto!
cursed-help = Pata amiga: si vas por detrás, puedes pasar. En la última vela, es automático.
hunt-ghost = Fantasma { $number }/{ $all }
hide-title = Escondite
hide-blurb = Por turnos, alguien es el gato y elige un hoyo en secreto. Cada rival tapa uno. Si no te encuentran, ganas los dulces de tu hoyo. ¡Si encuentras al gato, ganas dos!
hide-help = Pata amiga: si vas por detrás, te quedas un dulce aunque te encuentren.
hide-turns-left = { $count ->
        [one] Queda { $count }
       *[other] Quedan { $count }
    }
hide-hiding = ¡{ $name }, escóndete en un hoyo!
hide-close-eyes = { $name } se esconde. Los demás, ¡ojos cerrados!
hide-done = ¡Ya! A abrir los ojos
hide-seek = ¿Dónde está { $name }? ¡Tapa un hoyo!
hide-found = ¡Te encontré, { $name }!
hide-unfound = ¡{ $name } se lleva los dulces!
watch-party-title = Guardia Nocturna
watch-party-blurb = Hay que atrapar gatos en equipo para ganar estrellas. El que lleva tu cara es solo tuyo. ¡Para uno gordito, dos patas!
watch-party-help = Pata amiga: tus gatos y los gorditos esperan más.
watch-party-caught = Gatos: { $caught } de { $cats }
watch-party-collared = Gato para { $name }
watch-party-fat = Gato gordito
tug-title = Duelo de Escoba
tug-blurb = Atrapa antes que nadie una carta mayor o menor que la de la izquierda, según la flecha, para tirar de la escoba. Si fallas, cedes un paso. ¡Con cinco pasos ganas!
tug-help = Pata amiga: tu zarpazo sale con ventaja.
tug-pounce = Atrapar
tug-calls-left = { $count ->
        [one] Queda { $count }
       *[other] Quedan { $count }
    }
tug-higher = ¡Mayor que { $card }!
tug-lower = ¡Menor que { $card }!
tug-right = ¡{ $name } tira!
tug-wrong = ¡Esa no, { $name }!
tug-nobody = La escoba no se mueve.
tug-level = La escoba está en el centro.
tug-lead = Ventaja de { $steps }: { $names }.
stairs-title = Escalera
stairs-blurb = Por turnos, pon la carta en un escalón libre, del as (abajo) al rey (arriba). Llena la escalera para ganar estrellas. Si una carta no cabe, cuesta una vida.
stairs-help = Pata amiga: solo se iluminan los buenos escalones.
stairs-step = Escalón { $number }
stairs-fits = La carta cabe aquí
stairs-does-not-fit = La carta no cabe aquí
stairs-number = Tramo { $number }/{ $all }
stairs-laid = Meta { $laid }/{ $needed }
stairs-ask = { $name }, elige escalón: { $card }.
stairs-no-room = ¡No hay lugar: { $card }! Una vida menos.
stairs-full = ¡Llegamos a la cima!
stairs-fallen = No quedan vidas en esta escalera.
bats-title = Cuenta al Vuelo
bats-blurb = Cuenta los murciélagos que pasan, pero no los fantasmas. Luego elige la vela con ese número. El número exacto da dos puntos.
bats-help = Pata amiga: fallar por uno cuenta como acertar.
bats-flight = Vuelo { $number }/{ $all }
bats-count = ¡Cuenta los murciélagos!
bats-not-ghosts = ¡Cuenta murciélagos, no fantasmas!
bats-ask = ¿Cuántos eran? Elige una vela.
bats-answer = { $count ->
        [one] ¡Había { $count } murciélago!
       *[other] ¡Había { $count } murciélagos!
    }
bats-result = eligió { $count }, +{ $points }
hunt-title = Caza Fantasmal
hunt-blurb = El fantasma se esconde tras una vela. Todos eligen a la vez, y solo sigue encendido el tramo donde está. ¡Hay que separarse bien para hallarlo antes de agotar los intentos!
hunt-help = Pata amiga: también pruebas las velas de al lado.
hunt-volleys-left = { $count ->
        [one] Queda { $count }
       *[other] Quedan { $count }
    }
hunt-ask = Estoy entre el { $low } y el { $high }. ¡A repartirse!
hunt-found = ¡Sí, estaba en el { $number }!
hunt-escaped = ¡Tarde! Estaba en el { $number }.
cursed-pass = Pasar
cursed-hidden = ¡Embrujé un número!
cursed-ask = { $name }, elige del { $low } al { $high }.
cursed-ask-last = ¡{ $name }, solo queda el { $number }!
cursed-passed = { $name } pasa.
cursed-named = ¡El { $number } está embrujado! Ay, { $name }.
cursed-others-score = Punto para el resto.

## Nine Lives

lives-title = Nueve Vidas
lives-signboard = NUEVE/VIDAS
lives-blurb = Sube nueve salas y enciende el faro. Logra la meta de dulces de cada sala y junta amuletos que los multiplican.
lives-hint = para elegir puerta o amuleto
lives-moon = Luna { $moon }
lives-quiet-moon = Calma { $moon }
lives-moon-1-rule = La primera subida, sin reglas extra.
lives-moon-2-rule = Todo cuesta 1 pez más y, pasado el primer piso, las metas suben.
lives-moon-3-rule = Como la luna anterior. Se ofrece un amuleto maldito hasta que lleves uno, y las metas suben más.
lives-moon-4-rule = Como la luna anterior, y cada jefe tiene una segunda regla.
lives-moon-5-rule = Como la luna anterior. Llevas 1 amuleto menos, y la última meta sube.
lives-locked = Gana la luna { $moon } para abrir esta.
lives-quiet = Con calma
lives-quiet-about = Sin salas contra reloj. Tiene sus propios rankings.
lives-help-rooms = Hay nueve salas en tres pisos. Cada una es una ronda corta de un juego, con una meta de dulces.
lives-help-sweets = Un acierto es atrapar un gato o adivinar una carta o un número. Vale sus dulces por su multiplicador.
lives-help-charms = Tras cada sala, recupera una vida o elige un amuleto. Estos actúan de izquierda a derecha: pon los que suman antes de los que multiplican.
lives-help-lives = Si no llegas a la meta, pierdes 1 vida. Si no llegas a tres cuartos, 2. Si ni a la mitad, 3. Sin vidas, se acaba la partida.
lives-help-bosses = Cada piso acaba con un jefe, que rompe una regla. Te enfrentas a él hasta ganarle. El último juega a todos los juegos por turno.
lives-help-moons = Enciende el faro para abrir la próxima de cinco lunas, cada una con una regla más. Luego puedes seguir subiendo hasta donde llegues.
lives-book = Libro
lives-charms = Amuletos
lives-bosses = Jefes
lives-unmet = Aún no lo has descubierto.
lives-room = Sala { $room } de { $rooms }
lives-rooms = Salas
lives-pick-door = Elige puerta
lives-boss-now = ¡Un jefe!
lives-boss-ahead = Jefe de este piso ({ $game }): { $rule }
lives-target = Meta
lives-suited = Amuletos que sirven: { $charms }
lives-lesson-target = Logra la meta de dulces. Si no llegas, pierdes vidas.
lives-lesson-twist = Cada puerta muestra qué amuletos tuyos sirven en su juego.
lives-lesson-boss = Un jefe rompe una regla y no te deja pasar hasta que logres su meta.
lives-lesson-charms = ¡Elige un amuleto! Se queda contigo y hace que los aciertos den más.
lives-pick-charm = Elige amuleto.
lives-take-life = Sin amuleto, y una vida más
lives-take-none = Ninguno
lives-hand-full = No te cabe. ¿Qué amuleto quieres dejar?
lives-held = Tu amuleto actúa en todas las salas donde sirve.
lives-order = Actúan de izquierda a derecha. Pulsa uno para moverlo.
lives-place = Lugar { $place } de { $places }
lives-count = { $sweets }/{ $target }
lives-so-far = Dulces: { $sweets } de { $target }
lives-gain-plus = +{ $plus }×
lives-gain-times = ×{ $times }
lives-sum = { $sweets } por { $multiplier } da { $total }
lives-forgiven = Se perdona.
lives-target-met = ¡Conseguido!
lives-passed = ¡Meta lograda: { $sweets } de { $target }!
lives-fell-short = Solo { $sweets } de { $target }. { $lives ->
        [one] Pierdes { $lives } vida.
       *[other] Pierdes { $lives } vidas.
    }
lives-bare = { $count ->
        [one] { $count } acierto dio
       *[other] { $count } aciertos dieron
    } { $sweets }
lives-won = ¡El faro brilla!
lives-stopped = Fin de la subida
lives-best-payment = Mejor acierto
lives-help-fish = Ganas un pez al llegar a 2, 4 y 8 veces la meta. Con peces puedes pedir otros amuletos, comprar una vida o dorar un amuleto, que actuará dos veces.
lives-help-doors = Cada puerta muestra su premio y cómo les irá a tus amuletos. Una puerta embrujada tiene el doble de meta, y su amuleto viene dorado.
lives-boss-of-floor = Jefe { $floor } ({ $game }): { $rule }
lives-every-game = Todos los juegos
lives-phase = Fase { $phase } de { $phases }
lives-lesson-forecast = Cada puerta dice cómo les irá a tus amuletos tras ella.
lives-lesson-prize = Logra la meta de una puerta y ganas también su premio.
lives-lesson-haunted = Una puerta embrujada tiene el doble de meta. Lógrala y tu próximo amuleto será dorado.
lives-lesson-gilded = Elige un amuleto. ¡Es dorado, así que actúa dos veces!
lives-lesson-fish = Llegar a 2, 4 y 8 veces la meta da peces. Gástalos aquí y luego elige un amuleto.
lives-safe = Seguro
lives-close = Justo: { $lives ->
        [one] { $lives } vida
       *[other] { $lives } vidas
    } en juego
lives-out-of-reach = Muy difícil: { $lives ->
        [one] { $lives } vida
       *[other] { $lives } vidas
    } en juego
lives-forecast-coming = Pensando…
lives-prize-fish = Premio: un pez
lives-prize-life = Premio: una vida
lives-prize-charm = Premio: un amuleto más para elegir
lives-haunted = Embrujada: amuleto dorado
lives-next-doors = Luego:
lives-give-up = Rendirse
lives-give-up-title = ¿Rendirse?
lives-give-up-question = La subida acaba aquí, y sus puntos cuentan.
lives-fish = Peces
lives-fish-earned = ¡Un pez!
lives-next-fish = Próximo pez a los { $sweets }
lives-buy-offer = Otros amuletos
lives-buy-life = Una vida
lives-buy-gilding = Dorar uno
lives-price = Precio en peces: { $price }. Tienes { $fish }.
lives-which-to-gild = Un amuleto dorado actúa dos veces. ¿Cuál quieres dorar?
lives-rare = Raro
lives-cursed = Maldito
lives-gilded = Dorado
lives-idle = Aquí no puede actuar.
lives-asleep = Está dormido.
lives-charm-count = Su cuenta va en { $count }.
lives-earned = Dio: { $sweets }
lives-earned-about = Dio: unos { $sweets }
lives-earned-fish = Peces: { $fish }
lives-swap-close = El jefe sería un riesgo.
lives-swap-out-of-reach = El jefe sería muy difícil.
lives-leave-now = Salir ya
lives-leave-cost = { $lives ->
        [0] No cuesta vidas.
        [one] Cuesta { $lives } vida.
       *[other] Cuesta { $lives } vidas.
    }
lives-sum-capped = { $sweets } por { $multiplier }, limitado a { $total }
lives-thousands = { $count }K
lives-millions = { $count }M
lives-room-past-lamp = Sala { $room }, más allá del faro
lives-rooms-missed = Metas falladas: { $count }
lives-lamp-about = La victoria ya es tuya. Puedes acabar aquí o seguir subiendo: cada meta será 1.6 veces la anterior.
lives-finish = Acabar
lives-climb-on = Subir más
lives-on-to-moon = A la luna { $moon }
lives-defeat = { $room } puso fin a la subida: { $sweets } de { $target } dulces.
lives-new-charms = Amuletos nuevos
lives-new-cat = Gato nuevo: { $cat }
lives-cats = Gatos
lives-collection = Colección
lives-book-about = Elige algo para saber más. Su sello es la luna más alta que ayudó a ganar.
lives-stamp = Con esto se ganó la luna { $moon }.
lives-heights = Alturas
lives-heights-about = El récord de salas superadas en una subida, en esta luna.
lives-height-row = { $rank }. { $name }. Salas superadas: { $rooms }
lives-feat-best = Por ganar. { $what }, en una subida: { $part } de { $whole }.
lives-feat-sum = Por ganar. { $what }, en todas tus subidas: { $part } de { $whole }.
lives-tally-bosses = Jefes vencidos
lives-tally-height = Salas superadas
lives-tally-fish = Peces ganados
lives-tally-successes = Aciertos
lives-tally-gilded = Amuletos dorados
lives-tally-haunted = Salas embrujadas superadas
lives-tally-best-payment = Dulces por un acierto
lives-tally-won = Faros encendidos
climber-sooty = Tizón
climber-sooty-rule = Empieza con nueve vidas y sin amuletos.
climber-marmalade = Mandarino
climber-marmalade-rule = Empieza con la Caña, pero solo tiene 6 vidas.
climber-duchess = Duquesa
climber-duchess-rule = Empieza con un Ovillo dorado, pero lleva 1 amuleto menos.
climber-smudge = Manchita
climber-smudge-rule = Empieza con una Osadía dorada, pero tiene 1 amuleto menos para elegir.
climber-wisp = Bruma
climber-wisp-rule = Empieza con el Halo, pero nunca recupera vidas.
climber-patches = Parches
climber-patches-rule = Empieza con la Calabaza, pero pasado el primer piso las metas suben un 25%.

## Charms. Each has a name and one plain sentence, whose figures are those of the rules.

charm-cobweb = Telaraña
charm-cobweb-rule = Un gato en una esquina triplica el multiplicador.
charm-fishbone = Sardina
charm-fishbone-rule = Cada gato da 5 dulces más.
charm-whiskers = Bigotes
charm-whiskers-rule = Un gato atrapado en 0.6 segundos o menos suma 3 al multiplicador.
charm-bell = Cascabel
charm-bell-rule = Por cada seis gatos sale uno dorado más, que da 25 dulces.
charm-catnip = Hierba
charm-catnip-rule = Salen 12 gatos más, y todos tardan más en irse.
charm-broom = Escoba
charm-broom-rule = Un zarpazo barre toda su fila, y los gatos suman 2 al multiplicador.
charm-lantern = Farol
charm-lantern-rule = Unos ojos avisan dónde saldrá el próximo gato, y los gatos dan 3 dulces más.
charm-ribbon = Cinta roja
charm-ribbon-rule = Si aciertas y sale carta roja, triplica el multiplicador.
charm-crown = Corona
charm-crown-rule = Si aciertas y sale J, Q o K, multiplica por 5.
charm-dice = Dados
charm-dice-rule = Si hay un 5, 6, 7, 8 o 9 y aciertas, multiplica por 4.
charm-bat = Murciélago
charm-bat-rule = Acertar con Menor da 20 dulces más.
charm-spyglass = Catalejo
charm-spyglass-rule = Una de cada tres cartas sale boca arriba, y acertar cartas suma 2 al multiplicador.
charm-horseshoe = Herradura
charm-horseshoe-rule = Si la diferencia es de 2 o menos, siempre aciertas. Acertar cartas da 5 dulces más.
charm-sleeve = As en la manga
charm-sleeve-rule = Tienes 8 cartas más para jugar.
charm-sock = Calcetín
charm-sock-rule = El fantasma dice si es par o impar, y los números dan 20 dulces más.
charm-planchette = Tabla mágica
charm-planchette-rule = Fallar por 1 vale como acierto, y los números suman 2 al multiplicador.
charm-wick = Mecha larga
charm-wick-rule = Cada intento que sobra suma 2 al multiplicador.
charm-teacup = Taza
charm-teacup-rule = El fantasma esconde 2 números más.
charm-eye = Tercer ojo
charm-eye-rule = Adivinar en 3 intentos o menos triplica el multiplicador.
charm-matchbox = Fósforos
charm-matchbox-rule = Tienes 2 intentos más, y cada uno que sobra da 8 dulces.
charm-pumpkin = Calabaza
charm-pumpkin-rule = Suma 1 a todo multiplicador.
charm-star = Estrella
charm-star-rule = Cada quinto acierto seguido multiplica por 4.
charm-plaster = Venda
charm-plaster-rule = Los 3 primeros fallos de una sala no rompen tu racha.
charm-yarn = Ovillo
charm-yarn-rule = Suma 1 al multiplicador desde 3 aciertos seguidos, y 2 desde 6.
charm-halo = Halo
charm-halo-rule = Duplica el multiplicador hasta tu primer fallo en cada sala.
charm-garlic = Ajo
charm-garlic-rule = Suma 2 al multiplicador contra un jefe.
charm-spring = Resorte
charm-spring-rule = El primer acierto tras un fallo multiplica por 5.
charm-toadstool = Hongo
charm-toadstool-rule = Suma 1 al multiplicador por cada sala sin fallos desde que lo llevas.
charm-snail = Caracol
charm-snail-rule = Suma 1 al multiplicador por cada jefe vencido desde que lo llevas.
charm-gravestone = Lápida
charm-gravestone-rule = Suma 1 al multiplicador por cada vida que te falta.
charm-hourglass = Reloj
charm-hourglass-rule = Cada intento que sobró en tu última sala de números trae 2 gatos más.
charm-mouse = Ratón
charm-mouse-rule = Cada 2 gatos atrapados en tu última sala de gatos traen 1 carta más.
charm-compass = Brújula
charm-compass-rule = Duplica el multiplicador si la sala anterior fue de otro juego.
charm-mirror = Espejo
charm-mirror-rule = Copia el amuleto de su izquierda.
charm-keys = Llavero
charm-keys-rule = Suma 1 al multiplicador por cada amuleto que actúa antes.
charm-skull = Cráneo maldito
charm-skull-rule = Duplica el multiplicador, pero pierdes el triple de vidas.
charm-thorn = Espina maldita
charm-thorn-rule = Duplica el multiplicador, pero los gatos corren más, el empate pierde y tienes 1 intento menos.
charm-longshot = Osadía
charm-longshot-rule = Ves la probabilidad, y acertar con menos del 40% suma 15 al multiplicador.
charm-ladder = Escalera
charm-ladder-rule = Cada acierto con Mayor desde tu último Menor suma 1 al multiplicador.
charm-seesaw = Balancín
charm-seesaw-rule = Acertar con lo contrario de tu última jugada triplica el multiplicador.
charm-bait = Cebo
charm-bait-rule = Si el último gato escapó, atrapar uno suma 7 al multiplicador.
charm-cushion = Cojín
charm-cushion-rule = Un gato atrapado en sus últimos 0.3 segundos triplica el multiplicador.
charm-drum = Tambor
charm-drum-rule = Da un zarpazo a un hoyo vacío mientras asoma un gato, y ese gato da 12 dulces más.
charm-ember = Última brasa
charm-ember-rule = Adivinar un número en el último intento multiplica por 5.
charm-snuffer = Apagavelas
charm-snuffer-rule = Cada intento en una vela ya apagada suma 5 al multiplicador de ese número.
charm-ivy = Hiedra
charm-ivy-rule = Cada intento que se queda corto hace que ese número dé 30 dulces más.
charm-rod = Caña
charm-rod-rule = Lograr una meta da un pez.
charm-fishbowl = Pecera
charm-fishbowl-rule = Suma 1 al multiplicador por cada pez que llevas a la sala, hasta 5.
charm-gull = Gaviota
charm-gull-rule = Se come un pez en cada puerta y, si comió, suma 3 al multiplicador.

## Rooms and bosses

twist-patch = El huerto
twist-patch-rule = 24 gatos, 5 dulces por gato.
twist-stampede = Estampida
twist-stampede-rule = 32 gatos veloces.
twist-impostors = Impostoras
twist-impostors-rule = Con cada gato sale una calabaza. ¡No la toques!
twist-gold-rush = Mina de oro
twist-gold-rush-rule = Los gatos corren más, y uno de cada seis es dorado.
twist-table = Mesa de bruja
twist-table-rule = 16 cartas, 10 dulces por acierto.
twist-no-ties = Sin empate
twist-no-ties-rule = 16 cartas, y el empate pierde.
twist-long-game = Juego largo
twist-long-game-rule = 20 cartas, y ves las probabilidades.
twist-high-society = Alta sociedad
twist-high-society-rule = 16 cartas, del 7 al rey.
twist-seance = Ánimas
twist-seance-rule = 4 números, 30 dulces cada uno.
twist-stingy = Fantasma avaro
twist-stingy-rule = 4 números, con solo 4 intentos cada uno.
twist-whispers = Susurros
twist-whispers-rule = 6 números del 1 al 7, con 3 intentos cada uno.
twist-patient = Fantasma amable
twist-patient-rule = 3 números, con 7 intentos cada uno.
boss-fog = La Niebla
boss-fog-rule = Tapa la fila de hoyos del medio.
boss-pumpkins = El Rey Calabaza
boss-pumpkins-rule = Con cada gato salen dos calabazas.
boss-headless = El Jinete sin Cabeza
boss-headless-rule = Su baraja no tiene J, Q ni K.
boss-magpie = La Urraca
boss-magpie-rule = Te roba 4 de tus 16 cartas.
boss-frost = Don Escarcha
boss-frost-rule = Solo dice si vas más caliente o más frío que antes.
boss-jester = El Bufón
boss-jester-rule = Puede mentir una vez por número.
boss-owl = La Lechuza
boss-owl-rule = Cierra la sala cuando escapan 3 gatos.
boss-spider = La Araña
boss-spider-rule = Cada fallo te cuesta 1 carta más.
boss-mummy = La Momia
boss-mummy-rule = Tienes 6 intentos, y 1 menos con cada número nuevo.
boss-sandman = Don Sueño
boss-sandman-rule = Tu primer amuleto de la izquierda se duerme.
boss-toad = El Sapo
boss-toad-rule = Los amuletos que multiplican solo suman: ×3 pasa a +2.
boss-miser = El Tacaño
boss-miser-rule = Ningún acierto da más de un décimo de la meta.

## Painted signs, which `scripts/assets` letters. Capitals, with a / where the line breaks.

sign-cat = ATRAPA AL/GATO NEGRO
sign-cards = MAYOR/O MENOR
sign-number = ¿QUÉ/NÚMERO?
sign-night = LA HORA/BRUJA
sign-number-title = ¿QUÉ NÚMERO?
sign-card-letters = A J Q K

## The desktop entry and the store description

package-kind = Juego arcade
package-summary = Un arcade retro de Halloween con tres juegos rápidos
package-keywords = halloween;gato;cartas;número;retro;fiesta;
package-about = Tres juegos rápidos de Halloween en pixel art, para ratón, teclado, mando o pantalla táctil. Los puntos y las repeticiones se quedan en tu equipo.
package-cat = Atrapa al Gato Negro: atrapa cada gato antes de que huya
package-cards = Mayor o Menor: adivina la próxima carta, a solas o contra la Bruja
package-number = ¿Qué Número?: adivina el número del fantasma antes de agotar tus intentos
package-party = Gran Fiesta: los tres juegos, de dos a cuatro personas en un sofá
package-lives = Nueve Vidas: sube a un faro con amuletos que cambian las reglas
