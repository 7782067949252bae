### Model-made, and not yet checked by a native speaker.
###
### Brazilian Portuguese, with você. The plural rules count 0 as `one`, hence the [0] variants.
### round: rodada; match: duelo; run: subida; streak: série; row: fila; pot: pote; bank: guardar;
### call, guess: palpite (right: acerto, wrong: erro), to guess: chutar; Stakes: Risco;
### sweets: doces; charm: amuleto; room: sala; door: porta; floor: andar; boss: chefe; moon: lua;
### lamp: farol; success: acerto; target: meta; multiplier: multiplicador (Multi in the HUD);
### seat: lugar; evening: festa; ticket: ficha; look: visual; goal: missão; paw: pata;
### swipe: patada, pegar; hole: toca; best: recorde; leaderboard: ranking; replay: replay;
### pad: controle; controls: comandos; d-pad: direcional; computer player: robô; save: salvar.

## Everywhere

language-name = Português (Brasil)
arcade-title = Black Cat Arcade
percent = { $percent }%
ordinal = { $number }º
month = { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }
month-short = { $month ->
        [1] jan
        [2] fev
        [3] mar
        [4] abr
        [5] mai
        [6] jun
        [7] jul
        [8] ago
        [9] set
        [10] out
        [11] nov
       *[12] dez
    }
weekday = { $weekday ->
        [1] segunda
        [2] terça
        [3] quarta
        [4] quinta
        [5] sexta
        [6] sábado
       *[7] domingo
    }
weekday-short = { $weekday ->
        [1] seg
        [2] ter
        [3] qua
        [4] qui
        [5] sex
        [6] sáb
       *[7] dom
    }
date-long = { weekday }, { day-and-month } de { $year }
date-short = { $day } { month-short } { $year }
day-and-month = { $day ->
        [1] 1º
       *[other] { $day }
    } de { month }
month-and-year = { month } de { $year }
dismiss = Fechar aviso
back = Voltar
points = { $points } { $points ->
        [0] pontos
        [one] ponto
       *[other] pontos
    }
on = Sim
off = Não
step-down = { $name }: menos
step-up = { $name }: mais
named-value = { $name } { $value }
tap = Toque
click = Clique
chosen = Escolhido. { $detail }

## Catch the Black Cat

cat-place = { $hole ->
        [0] Cima esquerda
        [1] Cima
        [2] Cima direita
        [3] Esquerda
        [4] Meio
        [5] Direita
        [6] Baixo esquerda
        [7] Baixo
       *[8] Baixo direita
    }
cat-slowest = Você demorou mais na toca { $hole ->
        [0] de cima, à esquerda
        [1] de cima
        [2] de cima, à direita
        [3] da esquerda
        [4] do meio
        [5] da direita
        [6] de baixo, à esquerda
        [7] de baixo
       *[8] de baixo, à direita
    }.
cat-miss = Ops!
cat-splat = Ploft!
cat-hole-top-left = Cima, esquerda
cat-hole-top = Toca de cima
cat-hole-top-right = Cima, direita
cat-hole-left = Toca esquerda
cat-hole-centre = Toca do meio
cat-hole-right = Toca direita
cat-hole-bottom-left = Baixo, esquerda
cat-hole-bottom = Toca de baixo
cat-hole-bottom-right = Baixo, direita
cat-hint-point = no gato antes que ele fuja
cat-hint-keys = pegam o gato na toca
cat-hint-hold = Aponte
cat-hint-stick = o analógico
cat-hint-dpad = ou direcional
cat-hint-aim = para o gato,
cat-hint-swipe = pega
cat-help-catch = Um gato sai da toca. Para ganhar um ponto, pegue antes que ele fuja.
cat-help-aim = Bater em toca vazia deixa sua pata tonta por um instante. Mire antes!
cat-help-ties = No empate, vence quem errou menos. Depois, vale a pata mais rápida.
cat-title = Pegue o Gato Preto
cat-easy = Fácil
cat-easy-blurb = 30 segundos, e um gato novo por segundo.
cat-easy-help = Você tem 30 segundos. Vem um gato por segundo: 30 gatos ao todo.
cat-hard = Difícil
cat-hard-blurb = 20 segundos, e gatos bem mais rápidos.
cat-hard-help = Você tem 20 segundos. Vem um gato a cada 0,7 segundo: 29 ao todo.
cat-midnight = Meia-noite
cat-midnight-blurb = Sem relógio, três vidas e gatos cada vez mais rápidos.
cat-midnight-help = Pegue todos os gatos. Eles aceleram, e depois vêm dois de uma vez.
cat-help-lives = Você tem três vidas. Cada gato que foge custa uma.
cat-help-decoy = Não mexa nas abóboras! Pegar uma custa uma vida.
cat-help-golden = Um gato vale 1 ponto. O raro gato dourado vale 5.
cat-help-multiplier = A cada 10 gatos seguidos, o multiplicador sobe. Se errar, ele recomeça.
cat-plain = Gato
cat-golden = Gato dourado
cat-decoy = Abóbora
cat-escaped = Fugas
lives = Vidas
cat-multiplier = Multi
cat-result-none = Nenhum gato desta vez
cat-result-flawless = Miauravilha!
cat-result-long-night = Que noite!
cat-result-night = A noite acabou
cat-result-most = Mandou bem!
cat-result-few = Gatos fujões!
cat-millis = { $millis } ms
cat-caught = Pegos
cat-accuracy = Pontaria
cat-median-reaction = Reação típica
cat-best-reaction = Melhor reação
cat-paw-first = Sua pata leva uns { $millis } ms. Consegue melhorar?
cat-paw-usual = Sua pata manteve o ritmo normal.
cat-paw-quicker = Sua pata levou { $millis } ms a menos que o normal.
cat-paw-slower = Sua pata levou { $millis } ms a mais que o normal.
cat-call-golden = Dourado { $place }
cat-call-decoy = Abóbora { $place }
cat-life-lost = Menos uma vida
cat-time-up = Tempo!
cat-coach-point = no gato!
coach-press = Aperte
cat-coach-and = e aperte
cat-practice = Gato de treino: { $place }

## Higher or Lower

card-name = { $rank ->
        [1] ás
        [11] valete
        [12] dama
        [13] rei
       *[other] { $rank }
    } de { $suit ->
        [0] paus
        [1] ouros
        [2] copas
       *[3] espadas
    }
cards-reshuffled = Embaralhou
cards-higher = Maior
cards-lower = Menor
cards-bank = Guardar
cards-skip = Pular para o fim
cards-hint-point = para dizer se a próxima é maior ou menor
cards-hint-point-bank = para dar seu palpite ou guardar o pote
cards-hint-next = A próxima:
cards-hint-higher = maior
cards-hint-lower = menor
cards-hint-bank = guardar
cards-help-call = A próxima carta será maior ou menor? O ás é a mais baixa e o rei, a mais alta.
cards-help-streak = Acertou, ganha um ponto. Errou, volta para o 0.
cards-help-finish = Aperte Encerrar quando quiser. Valem os pontos da sua maior série.
cards-help-stakes = Diga se a próxima é maior ou menor. O ás é a mais baixa, e empate ganha.
cards-help-pot = Acertos seguidos somam 1, depois 2, depois 3 ao pote. Guarde para não perder.
cards-help-patterns = Um par soma 3. Três do mesmo naipe, 5. Uma escada, como 4-6-5, soma 10.
cards-help-turns = Um erro custa o pote e uma das 3 vidas. Errar ou guardar passa a vez.
cards-help-witch = Guarde mais que ela com um baralho. Sua vantagem vira pontos. Parar é desistir.
cards-rivals = Duelo
cards-title = Maior ou Menor
cards-classic = Clássico
cards-classic-blurb = O baralho todo. Até onde vai a sua série?
cards-classic-help = Empate ganha. Quando as 52 cartas acabam, são embaralhadas de novo.
cards-easy = Fácil
cards-easy-blurb = Só do ás ao dez, com as chances à vista.
cards-easy-help = A próxima carta será maior ou menor? Elas vão do ás, a mais baixa, ao dez.
cards-help-odds = Empate ganha. Pode sair qualquer carta, e você vê a chance de cada palpite.
cards-hard = Difícil
cards-hard-blurb = Empate perde, e quanto maior a série, menor o tempo.
cards-hard-help = Acertou, ganha um ponto. Errou ou empatou, volta para o 0.
cards-help-clock = São 5 segundos por palpite, e meio segundo a menos a cada 3 pontos.
cards-help-slow = Demorar demais conta como erro. Duas vezes seguidas, a rodada acaba.
cards-stakes = Risco
cards-stakes-blurb = Três vidas, um baralho. Encha o pote e guarde a tempo.
cards-help-lives = Um erro custa o pote e uma das suas 3 vidas.
cards-help-one-pass = O baralho passa uma vez só. No fim, o pote é guardado para você.
cards-versus-novice = Vs Novata
cards-versus-novice-blurb = Risco contra uma bruxinha que ainda está aprendendo.
cards-versus-witch = Vs Bruxa
cards-versus-witch-blurb = Risco contra a Bruxa, que joga com cuidado.
cards-versus-crone = Vs Anciã
cards-versus-crone-blurb = Risco contra uma velha bruxa que conta cada carta.
cards-versus-friend = Para dois
cards-versus-friend-blurb = Risco para duas pessoas, uma por vez. Sem ranking.
cards-help-friend = Vocês dividem um baralho. Vence quem guardar mais.
cards-face-up = Carta: { $card }
cards-pair = Par
cards-flush = Naipe
cards-run = Escada
cards-you = Você
cards-novice = Novata
cards-crone = Anciã
cards-witch = Bruxa
cards-your-turn = Sua vez.
cards-their-turn = Vez de { $name }.
cards-right = { $call }? Acertou! +{ $points }
cards-right-plain = { $call }? Acertou!
cards-wrong = { $call }? Errou.
cards-wrong-pot = { $call }? Errou. Lá se foi o pote de { $lost }.
cards-wrong-streak = { $call }? Errou. Fim da série de { $lost }.
cards-too-slow = Demorou!
cards-banked = Guardou { $points }.
cards-seat-news = { $name }: { $news }
cards-pot = Pote
part-of-whole = { $part } de { $whole }
cards-right-calls = Acertos
cards-biggest-bank = Maior pote
cards-patterns = Combos
cards-result-haul = Que bolada!
cards-result-no-lives = Sem vidas
cards-result-banked = Bem guardado
cards-result-streak = Que série!
cards-result-some = Bons palpites
cards-result-none = Sem pontos desta vez
cards-result-draw = Empate!
cards-result-beat = Você venceu a { $witch }!
cards-result-beaten = A { $witch } venceu
cards-result-forfeit = Você desistiu do duelo
cards-result-winner = { $name } venceu!
cards-result-given-up = Duelo abandonado
cards-your-skill = Você escolheu o mais provável { $count } { $count ->
        [0] vezes
        [one] vez
       *[other] vezes
    } em { $calls }.
cards-their-skill = { $name } escolheu o mais provável { $count } { $count ->
        [0] vezes
        [one] vez
       *[other] vezes
    } em { $calls }.
cards-unlucky = Que azar! Saiu { $card }, e sua chance era { $percent }%.
cards-next = Próx.
cards-left = Mais { $count }
cards-face-down = A próxima carta está escondida
cards-deck = No monte: { $count }
cards-trail = Antes: { $cards }
cards-question = Maior ou menor?
cards-rival-lives = { $name }, vidas: { $count }
cards-pattern-bonus = { $pattern } +{ $bonus }
cards-pattern-made = { $pattern }: sim!
cards-ties-win = Igual ganha
cards-ties-lose = Igual perde
cards-order-kings = Vão do ás, a mais baixa, ao rei
cards-order-tens = Vão do ás, a mais baixa, ao dez
cards-order-from = As cartas vão do { $rank } ao rei
cards-foreseen = Próxima: { $card }
cards-ranks-left = { $order }. Restam de cada valor, a partir do ás: { $counts }
cards-coach-higher = Carta baixa! A próxima deve ser maior.
cards-coach-lower = Carta alta! A próxima deve ser menor.

## Goals and rewards

reward-hat-bow = Laço
goal-hat-bow = Pegue seu primeiro gato
reward-paw-ginger = Pata ruiva
goal-paw-ginger = Pegue 200 gatos ao todo
reward-hat-pumpkin = Abóbora
goal-hat-pumpkin = Pegue 5 gatos dourados, como os do Meia-noite
reward-paw-bone = Pata de osso
goal-paw-bone = Pegue todos os gatos no Difícil sem errar patada
reward-hat-crown = Coroa
goal-hat-crown = Dure 150 segundos no Meia-noite
reward-back-web = Cartas de teia
goal-back-web = Acerte uma carta
reward-back-moon = Cartas lua
goal-back-moon = Acerte 8 cartas seguidas
reward-back-bats = Cartas asas
goal-back-bats = Guarde 50 em uma rodada de Risco
reward-hat-witch = Chapéu bruxo
goal-hat-witch = Vença um duelo com qualquer bruxa
reward-scene-menu-blood = Lua vermelha
goal-scene-menu-blood = Vença a Anciã 10 vezes
reward-flame-blue = Chama azul
goal-flame-blue = Chute um número
reward-flame-green = Chama verde
goal-flame-green = Ache os cinco segredos em uma rodada
reward-hat-top = Cartola
goal-hat-top = Ache 10 segredos no Difícil
reward-paw-ghost = Pata fantasma
goal-paw-ghost = Descubra 5 mentiras do fantasma
reward-scene-menu-aurora = Aurora
goal-scene-menu-aurora = Ache os cinco segredos em uma rodada de Mentira
reward-hat-keeper = Quepe do farol
goal-hat-keeper = Vença um chefe
reward-hat-lamp = Farolzinho
goal-hat-lamp = Acenda o farol
reward-hat-moon = Chapéu lua
goal-hat-moon = Vença sob a quinta lua

## The desktop

failure-box = O jogo precisa fechar: { $cause }
failure-no-display = não há tela para abrir uma janela. Inicie o jogo em uma sessão gráfica (X11 ou Wayland), ou jogue neste terminal com `black-cat-arcade text`.
failure-no-library = falta uma biblioteca do sistema. No Debian ou Ubuntu: `sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1`.
failure-no-driver = nenhum driver de vídeo foi encontrado. Instale ou atualize o driver Vulkan, OpenGL, Metal ou DirectX 12 (no Debian ou Ubuntu: `sudo apt install libegl1 libgl1-mesa-dri`), ou jogue em um terminal com `black-cat-arcade text`.
failure-display = a tela ou o driver dela parou de funcionar. { $saved }
failure-saved = Sua rodada está salva: abra o jogo de novo para continuar.
failure-unsaved = Suas últimas rodadas podem não ter sido salvas.
failure-cause = A causa: { $cause }
failure-report = Há um relatório em { $path }
failure-crash = algo deu errado, desculpe. { $saved } { $report }
copied = Copiado. É só colar.
not-copied = Não deu para copiar: { $cause }.
nothing-to-paste = Não há texto copiado para colar.
opened = Aberto fora do jogo.
not-opened = Nenhum programa aqui abre { $target }
nothing-chosen = Nenhum arquivo escolhido.
or-drop-file = { $status } Você também pode arrastar um para cá.
screensaver-reason = Há um jogo em andamento
list = { $first }, { $next }
sentences = { $first }. { $next }

## What Number?

number-lit = Acesa
number-dim = Fraca
number-out = Apagada
number-field = Seu palpite
number-guess = Chutar
number-next = Outro número
number-hint-dpad = Direcional
number-hint-point-candle = em uma vela para chutar o número secreto
number-hint-point-digits = nos dígitos do número e depois em Chutar
number-hint-type = Digite um número e
number-hint-to-guess = para chutar
number-hint-pick-candle = escolhe a vela,
number-hint-guess = chuta
number-hint-pick-digits = marcam os dígitos e Chutar
number-help-hint = A cada palpite errado, o fantasma diz se é para subir ou descer.
number-help-run = Ache até cinco números seguidos. No empate, vence quem deu menos palpites.
number-title = Qual Número?
number-classic = Clássico
number-classic-blurb = Ache um número de 1 a 20 em cinco palpites.
number-little = 1 a 10
number-little-blurb = Ache um número de 1 a 10, com bolinhas para contar.
number-help-range = O fantasma esconde um número de 1 a { $top }. Você tem { $guesses } palpites para achar.
number-help-candles = Cada número é uma vela. Ela se apaga quando não pode ser o segredo.
number-hard = Difícil
number-hard-blurb = Ache um número de 1 a 100 em sete palpites.
number-help-bar = A barra encolhe e mostra onde o segredo ainda pode estar. Tente o meio!
number-liar = Mentira
number-liar-blurb = De 1 a 20 em sete palpites, mas o fantasma pode mentir uma vez.
number-help-lie = Ele pode mentir uma vez por número! Mas sempre admite um acerto.
number-help-dim = Se uma dica descarta a vela, ela fica fraca. Com duas, se apaga.
number-riddle = Tenho um número de { $low } a { $high }.
number-riddle-liar = Tenho um número de { $low } a { $high }. Posso mentir uma vez!
number-progress = Número { $place } de { $all }
number-too-low = É mais que { $guess }.
number-too-high = É menos que { $guess }.
number-right = Isso, é { $guess }!
number-wrong = Não é { $guess }.
number-warmer = { $guess }: esquentou.
number-colder = { $guess }: esfriou.
number-riddle-odd = { $riddle } É ímpar.
number-riddle-even = { $riddle } É par.
number-secret-out = Este segredo já foi revelado.
number-secret-hidden = Ache este número primeiro.
number-empty = Nada foi digitado.
number-not-a-number = Isso não é um número.
number-not-whole = Só números inteiros.
number-out-of-range = Esse número não vale.
number-tried = Você já tentou { $guess }.
number-refused = { $cause } Escolha um número de 1 a { $top }.
number-attempts = Palpites
number-result-secret = Ainda é segredo
number-result-all = Muito bem! Os cinco!
number-result-found = Muito bem! Era { $secret }
number-result-missed = O número era { $secret }
number-found = Descobertos
number-guesses = Palpites dados
number-lie = A mentira foi a dica { $place }, quando você chutou { $guess }.
number-no-lie = O fantasma não mentiu desta vez.
number-lucky = Chutar { $guess } arriscou uma vitória certa, mas você deu sorte!
number-gamble = Chutar { $guess } arriscou uma vitória certa. { $safe } era seguro.
number-skill = Nenhum palpite arriscou sua vitória. Isso é talento!
number-so-far = Até aqui: { $answers }
number-range = De { $low } a { $high }
number-no-attempts = Acabaram os palpites. Era { $secret }.
terminal-again = Play again? (y/n)
terminal-thanks = Thanks for playing!
terminal-prompt = Attempts left { $attempts }. Your guess:
number-coach-type = Tente o meio: digite { $number } e aperte
number-coach-keypad = Tente o meio: { $number } e depois Chutar
number-coach-candle = na vela do meio, { $number }
number-coach-pad = Vá até a vela do meio, { $number }, e aperte

## Keys and buttons

action-up = Cima
action-down = Baixo
action-left = Esquerda
action-right = Direita
action-next = Próximo item
action-confirm = Confirmar
action-back = Voltar
action-pause = Pausar
binding-no-action = { $id } não é uma ação; existem { $known }
binding-no-key = { $name } não é uma tecla, como H, KeyQ, ArrowUp ou Space
binding-no-button = { $name } não é um botão do controle, como South, DPadUp ou Start
key-escape = Esc
key-enter = Enter
key-numpad = Num { $key }
key-space = Espaço
key-tab = Tab
key-backspace = Backspace
key-up = Cima
key-down = Baixo
key-left = Esquerda
key-right = Direita
pad-a = A
pad-b = B
pad-x = X
pad-y = Y
pad-cross = Xis
pad-circle = Bola
pad-square = Quadrado
pad-triangle = Triângulo
pad-south = Sul
pad-east = Leste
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
pad-up = Direcional cima
pad-down = Direcional baixo
pad-left = Direcional esquerda
pad-right = Direcional direita
pad-start = Start
pad-select = Select
controls-by-key = { $action }, teclado
controls-by-pad = { $action }, controle
controls-either = { $one } ou { $other }
controls-unset = Nenhum
controls-everywhere = Gerais
controls-reset-title = Restaurar?
controls-reset-question = Todas as teclas e botões voltam a ser como no começo.
controls-reset = Restaurar
controls = Comandos
rebind-key = Aperte a tecla para { $action }.
rebind-button = Aperte um botão para { $action }.
rebind-unchanged = { $action } não mudou.
rebind-needed = { $other } só tem esse comando e precisa dele. { $action } não mudou.
rebind-set = { $action }: pronto.
rebind-displaced = { $action }: pronto. Esse comando era de { $others }, que agora tem outro.
controls-were-reset = Todos os comandos voltaram ao padrão.
action-repeat = Ouvir de novo
action-leave = Sair da sala

## Saved data

records-unreadable = Não dá para ler os dados: { $cause }.
saving-works = Já dá para salvar.
fault-gone = o arquivo sumiu
fault-damaged = o arquivo está com erro
fault-in-use = o arquivo está com erro e ainda está aberto em outra cópia do jogo
fault-newer = o arquivo é de uma versão mais nova do jogo
fault-full = o disco está cheio
fault-read-only = a pasta ou o arquivo é só de leitura
fault-busy = outro programa está usando o arquivo
store-trouble = Falha ao salvar em { $path }: { $cause }.
fault-cannot-open = o arquivo não abre, talvez por falta de permissão
fault-disk-error = o disco deu erro e pode estar cheio
fault-in-the-way = há um arquivo no lugar da pasta
store-bad-rows = Alguns dados de { $path } não fazem sentido e ficam de fora.
name-empty = O nome precisa de pelo menos um caractere.
name-control = O nome não pode ter tabulação, quebra de linha ou outro caractere de controle.
name-long = Um nome pode ter até { $most } caracteres, e este tem { $length }.
name-accents = Este nome tem acentos ou símbolos unidos demais.
player-number = Jogador { $number }
name-taken = Já existe alguém com o nome { $name }.
players-unreadable = Não dá para ler os jogadores: { $cause }.
store-damaged = { $path } estava com erro e foi separado como { $kept }.
store-missing = { $path } tinha sumido.
store-restored = O último backup, de { $time }, foi restaurado.
store-afresh = Não havia backup para restaurar, então os dados começam do zero.
store-newer = { $path } é de uma versão mais nova do jogo e ficou como estava. Você pode jogar, mas esta versão não consegue salvar.
store-backup-failed = O backup de { $path } falhou: { $cause }.
fault-crashed = travou
store-replaced = { $path } foi trocado por fora do jogo. O novo já está em uso.

## The Witching Hour

calendar-unfinished = Incompleta
previous-month = Mês anterior
next-month = Próximo mês
calendar-played = Noites jogadas neste mês: { $nights }
calendar = Calendário
night-next = Outra rodada
night-see = Ver a noite
night-next-player = Outro jogador
night-next-player-about = Quem joga agora as rodadas desta noite?
night-shared = { arcade-title }, { night-title }, { $date }: { $total }
night-shared-slowed = { night-shared }, velocidade { $speed }%
night-unplayed = não jogada
night-leg = { $round }: { $points }
night-total = Sua noite: { $points }
night-about = Três rodadas curtas, iguais para todo mundo hoje. Só uma tentativa vale pontos.
night-play = Jogar
night-copy = Copiar pontos
night-last = Ontem
night-title = A Hora da Bruxa
night-slowed-board = Ranking da velocidade { $speed }%
night-watch = Ver { $name } em { $game }
night-row = { $rank }. { $name }, { $points }

## Other screens

cancel = Cancelar
credits-link = { $licence }. Abre { $address }
credits-own = { arcade-title } { $version }. Código, arte e música são próprios, sob a licença { $licence }. Cada linha abaixo abre no seu navegador.
credits-translations = As traduções são de IA e ainda não foram revisadas por falantes nativos.
credits-home = Site
credits-source = Código-fonte
credits-fonts = Fontes
credits-libraries = Bibliotecas
credits = Créditos
feedback-about = O que você escrever fica salvo em um arquivo, com a versão do jogo, seu sistema e sua última rodada. Nada é enviado.
feedback-bug = Relatar erro
feedback-bug-title = Erro no jogo
feedback-idea = Dar uma ideia
feedback-idea-title = Ideia
feedback-folder = Abrir pasta
feedback-online = Relatar online
saved-as = Salvo como { $path }
feedback = Opinião
feedback-empty = Escreva algo primeiro.
not-saved-in = Não deu para salvar em { $folder }: { $cause }.
feedback-saved = Salvo. Valeu!
keyboard-pages =
    abc 1234567890abcdefghijklmnopqrstuvwxyzáàâãçéêíóôõú-'
    äñø àáâãäåæçèéêëìíîïñòóôõöøœùúûüýßčćłńřšşžğı
    абв абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґўјљ
    ?!+ .,?!+=:;()/&@#%*_"<>[]
keyboard-capitals = Caps
keyboard-other = Outras letras
erase = Apagar
keyboard-paste = Colar
previous-game = Jogo anterior
next-game = Próximo jogo
previous-mode = Modo anterior
next-mode = Próximo modo
leaderboard-fresh-only = Rodadas com código ou da Hora da Bruxa não entram: dá para saber o que vem.
leaderboard-unreadable = Não dá para ler o ranking: { $cause }.
leaderboard-empty = O ranking está vazio. Vá acordar o gato!
leaderboard-speed = Vel. { $speed }%
leaderboard-rules = Regras { $version }
earlier-rules = Aqui valem regras mais antigas.
leaderboard-everyone = Todos
leaderboard-own = Só eu
leaderboard = Ranking
leaderboard-row = { $rank }. { $name }, { $score }, { $date }
leaderboard-watch = Ver esta rodada
leaderboard-rounds = Rodadas
leaderboard-average = Média recente
leaderboard-recent = Últimos pontos, do mais antigo: { $scores }
menu-play = Jogar!
menu-best = Recorde { $score }
continue = Continuar
menu-continue = Continuar { $round }
menu-to-play = para jogar
menu-pick = numa máquina e jogue
menu-playing-as = Jogando como { $name }
quit = Sair
code-title = Código de desafio
more-code = Usar um código
more-code-about = Jogue a rodada de alguém e faça mais pontos.
replays-title = Replays
more-replays-about = Veja uma rodada salva.
more-feedback-about = Anote um erro ou uma ideia.
more-credits-about = Fontes, bibliotecas e licenças.
more-porch-about = Deixe o fliperama para as visitas.
porch = Modo visitas
porch-visitors = Cada visita escolhe um rosto, joga um pouco e entra no placar de hoje.
porch-apart = Ninguém vê nem muda seus jogadores, recordes ou ajustes.
porch-way-out = Para sair, segure o cadeado por três segundos e resolva uma conta.
porch-pick-face = Escolha um rosto
porch-turn-ends = Segundos que faltam: { $seconds }
porch-place = Hoje, { $rank } lugar de { $players }
porch-next = Próximo
porch-board = Placar de hoje
porch-board-empty = Ninguém jogou ainda. Comece você!
porch-row = { $rank }. { $name }, { $score }
porch-press = Aperte e jogue
porch-owner = Para adultos
porch-hold = Segure por três segundos.
porch-wait = Fique aqui por três segundos.
porch-sum = Quanto é { $first } vezes { $second }, mais { $hundreds }?
porch-six-to-nine = seis, sete, oito, nove
porch-two-to-five-hundred = duzentos, trezentos, quatrocentos, quinhentos
porch-answer = Resposta
porch-erase = Apagar
porch-wrong = Essa não é a resposta.
porch-show-sound = Som quando ninguém joga
porch-clear = Limpar o placar
porch-clear-question = Os nomes e pontos de todas as visitas serão apagados.
porch-clear-yes = Limpar
porch-cleared = O placar está vazio.
porch-leave = Sair do modo visitas
face-cat-visitors = Gato Valente, Gato Veloz, Gato Feliz, Gato Audaz, Gato Alegre, Gato Genial
face-pumpkin-visitors = Abóbora Valente, Abóbora Veloz, Abóbora Feliz, Abóbora Audaz, Abóbora Alegre, Abóbora Genial
face-ghost-visitors = Fantasma Valente, Fantasma Veloz, Fantasma Feliz, Fantasma Audaz, Fantasma Alegre, Fantasma Genial
face-witch-visitors = Bruxa Valente, Bruxa Veloz, Bruxa Feliz, Bruxa Audaz, Bruxa Alegre, Bruxa Genial
face-vampire-visitors = Vampiro Valente, Vampiro Veloz, Vampiro Feliz, Vampiro Audaz, Vampiro Alegre, Vampiro Genial
face-mummy-visitors = Múmia Valente, Múmia Veloz, Múmia Feliz, Múmia Audaz, Múmia Alegre, Múmia Genial
face-skull-visitors = Caveira Valente, Caveira Veloz, Caveira Feliz, Caveira Audaz, Caveira Alegre, Caveira Genial
face-bat-visitors = Morcego Valente, Morcego Veloz, Morcego Feliz, Morcego Audaz, Morcego Alegre, Morcego Genial
face-owl-visitors = Coruja Valente, Coruja Veloz, Coruja Feliz, Coruja Audaz, Coruja Alegre, Coruja Genial
face-wolf-visitors = Lobo Valente, Lobo Veloz, Lobo Feliz, Lobo Audaz, Lobo Alegre, Lobo Genial
face-frog-visitors = Sapo Valente, Sapo Veloz, Sapo Feliz, Sapo Audaz, Sapo Alegre, Sapo Genial
face-monster-visitors = Monstro Valente, Monstro Veloz, Monstro Feliz, Monstro Audaz, Monstro Alegre, Monstro Genial
more = Mais
quit-title = Sair?
quit-question = Não está dando para salvar: se sair agora, você perde { $rounds } { $rounds ->
        [one] rodada
       *[other] rodadas
    }. Enquanto está aberto, o jogo segue tentando.
quit-anyway = Sim, sair
replays-entry = { $player }, { $mode }, { $score }
replays-unreadable = Não dá para ler os replays salvos: { $cause }.
replays-none = Ainda não há replays. Salve um na tela de resultado, em Detalhes e Enviar.
replays-choose = Abrir arquivo
rules-pointer = Mouse ou toque
rules-keyboard = Teclado
rules-gamepad = Controle
rules-pause = pausa
rules-controls = { $device }: { $controls }
rules = Regras
share-about = Com este código, outra pessoa joga a mesma rodada e tenta bater sua marca de { $score }.
share-code = Código { $code }
share-where = É só digitar em Mais, no menu.
share-copy = Copiar
share-save = Salvar replay
share = Enviar
share-refused = Não dá para salvar esta rodada como replay: { $cause }.
done = Pronto
entry-full = Só cabem { $most } caracteres.
wardrobe-own-cat = Seu gato
wardrobe = Armário
wardrobe-wear = Usar
wardrobe-worn = Em uso
wardrobe-detail = { $task }. { $state }
wardrobe-put-on = Em uso: { $reward }.
wardrobe-taken-off = Tirou: { $reward }.
wardrobe-locked = Para ganhar: { $task }.
watch-again = Ver de novo
watch-by = { $player }: { $score }
watch-double = Velocidade 2×
watch-skip = Avançar
watch-save = Salvar
watch-gone = ele não está mais salvo

## Playing a round

watch = Ver
details-modes = Modos
details = Detalhes
details-board = ranking
details-slowed-board = ranking da velocidade { $speed }%
details-alone = { $own } lugar entre as suas rodadas. Só você está no { $board }.
details-placed = { $rank } lugar de { $players } no { $board }, e { $own } entre as suas rodadas.
details-challenge = Salva, mas sem ranking: veio de um código.
details-night = Salva, mas à parte: a noite tem seu próprio ranking.
details-seeded = Salva, mas sem ranking: o sorteio foi escolhido.
details-unranked = Salva, mas sem ranking.
score = Pontos
best = Recorde
to-beat = A bater
time = Tempo
hud-replay = Replay
practice = Treino
hud-slowed = Vel. { $speed }%
hud-mode = Modo
hud-seeded = Fixo
hud-challenge = Desafio
tonight = Hoje
lobby-challenge = Desafio: você faz mais que { $score }?
lobby-night = { night-title }: sua única tentativa
lobby-practice = { night-title }: treino
start = Jogar
pause = Pausar
hint-saving-fails = Falha ao salvar: { $cause }.
hint-notice = Há um aviso. Pause para ler.
menu = Menu
reset-title = Reiniciar?
reset-question = Você perde seu novo recorde de { $score }. Com Parar, ele fica salvo.
reset = Reiniciar
pause-menu-night = Sua tentativa espera você.
pause-menu-host = O jogo espera você.
stop-title = Parar?
stop-question = O jogo acaba aqui, de vez. Se sair pelo Menu, ele espera você.
replace-title = Encerrar o jogo anterior?
replace-question = { $round } espera você, com placar de { $score }. Começar outro jogo encerra esse de vez.
replace-no = Manter
replace-yes = Começar outro
pause-menu-about = Encerra a rodada, e ela vale.
resume = Voltar
pause-resume-about = De volta ao jogo.
stop = Parar
pause-stop-about = Encerre agora e veja o resultado.
pause-reset-about = Comece do zero, sem salvar nada.
pause-rules-about = Como jogar.
pause-settings-about = Som, imagem e comandos.
paused = Pausa
result-unlocked = Ganhou: { $reward }
result-lead = Saldo { $points }
play-again = De novo
result-challenge-won = Você venceu o desafio de { $score }!
result-challenge-tied = Você igualou o desafio de { $score }.
result-challenge-lost = A marca a bater era { $score }.
result-night = +{ $points }, { $total } até agora
result-practice = { points } no treino.
result-new-best = Recorde!
result-best = Seu recorde é { $score }.
result-win-for-medal = Vença para ganhar medalha!
result-next-medal = Mais { $more } para a próxima medalha!
result-wear = Usar
players-remove-title = Apagar?
players-remove-question = Isso apaga para sempre { $name } e todas as suas rodadas e missões.
players-remove = Apagar
players-add = Criar
players-new = Mais alguém
players-rename = Nome
players-new-name = Novo nome
players = Jogadores
players-about = Quem vai jogar? Cada pessoa tem seus recordes.
little-question = { $name } é criança pequena?
little-no = Sabe ler
little-yes = Pequeno
little-about = Os pequenos têm velocidade suave, a Pata amiga e jogos mais simples.
grown-ups-sum = Para adultos: { $first } vezes { $second }?
grown-ups-wrong = Não é essa a resposta. Chame um adulto!
players-evenings = Festas: { $played }. Vitórias: { $won }.
players-playing = Jogando como { $name }.
finish = Encerrar
game-and-mode = { $game } · { $mode }
medal-bronze = Medalha de bronze
medal-silver = Medalha de prata
medal-gold = Medalha de ouro
round-taken = Essa rodada está sendo jogada em outra janela, ou já acabou lá.
round-unplayable = Não dá para continuar essa rodada nesta versão. Os pontos ficam salvos.
night-tried-elsewhere = Isto é treino: a única tentativa de hoje começou em outra janela.
points-won = +{ $points }
replay-refused = Não dá para ver esse replay: { $cause }.
lobby-repeat = repete como está o jogo

## Settings

setting-language = Idioma
language-system = O mesmo deste computador
setting-sound = Som
setting-music = Música
setting-effects = Efeitos
setting-mute = Mudo
setting-picture = Imagem
setting-full-screen = Tela cheia
setting-text-size = Tam. da letra
setting-plain-font = Letra comum
setting-high-contrast = Alto contraste
setting-reduced-motion = Menos movimento
setting-pad = Controle
setting-play = Jogo
setting-own = Isto vale só para { $name }.
setting-scan-pace = Varrer a cada
seconds-and-tenths = { $seconds },{ $tenths } s
setting-game-speed = Velocidade
setting-step-aim = Mira passo a passo
setting-one-switch = Varredura com um botão
setting-swap = Trocar os botões Sul e Leste
setting-rumble = Vibrar
settings = Ajustes

## Codes and replay files

code-too-long = Isso é longo demais para um código, que tem { $length } letras e números.
code-stranger = Um código só tem letras e números, e este tem { $character }.
code-length = Um código tem { $length } letras e números, e este tem { $found }.
code-mistyped = Esse código tem um erro de digitação. Confira cada letra.
code-other-version = Esse código é de outra versão do jogo, com outros modos ou regras.
no-such-file = o arquivo não foi achado
replay-other-file = não é um replay do Black Cat Arcade
replay-damaged = está com erro ou não é um replay ({ $cause })
replay-newer = é de uma versão mais nova do jogo
replay-too-large = passa do limite de 1 MiB
replay-too-long = passa do limite de { $most } jogadas
replay-out-of-order = está com erro: a jogada { $step } está fora de ordem
replay-against-rules = está com erro: a jogada { $step } é contra as regras
replay-wrong-score = diz que a pontuação é { $claimed }, mas as jogadas dão { $actual }
replay-no-mode = esta versão não tem o modo { $mode }
replay-no-version = essa versão nunca existiu
replay-speed = a velocidade { $speed } não está entre 50 e 100
replay-endless = a rodada nunca acaba

## The settings file

settings-heading = Ajustes do Black Cat Arcade. Seus comentários são mantidos.
settings-mistake = { $path }, { $problem }. Os ajustes só serão salvos quando isso for corrigido.
settings-remark = { $path }, { $problem }.
file-unreadable = Não dá para ler { $path }: { $cause }.
settings-unsaved = Não dá para salvar os ajustes em { $path }: { $cause }.
fault-not-a-file = não é um arquivo
settings-too-large = tem mais de { $kilobytes } KB
settings-range = um número inteiro de { $least } a { $most }
settings-range-in-steps = um número inteiro de { $least } a { $most }, de { $step } em { $step }
settings-line = linha { $line }: { $cause }
settings-syntax = erro ao ler `{ $written }`: { $cause }
settings-twice = { $name } aparece duas vezes
settings-wrong-value = { $name } deve ser { $allowed }, e não { $found }
settings-not-a-table = { $name } deve ser uma tabela de título [{ $name }]
settings-unknown = não existe o ajuste { $name }, então ele é ignorado
settings-misplaced = { $name } deve vir antes do primeiro título de [tabela]
settings-not-names = { $name } deve ser uma lista de nomes entre aspas, e não { $found }
settings-true-or-false = true ou false

## Moving house

moving = Mudança
more-moving-about = Leve as rodadas de todos para outro computador.
more-packs-about = Traga mais visuais para o armário.
moving-about = Exportar salva todos os jogadores, rodadas, fichas e visuais em um arquivo. Importe no outro computador, e os dados dos dois se juntam.
moving-files = Dados do Black Cat Arcade
export = Exportar
export-done = Tudo salvo em { $path }
export-exists = { $path } já existe. Escolha outro nome.
export-failed = Não dá para gravar { $path }: { $cause }.
import = Importar
import-title = Importar?
import-checking = Conferindo o arquivo…
import-nothing = Não há nada de novo nesse arquivo.
import-adds = Isso adiciona { $players ->
        [0] 0 jogadores
        [one] { $players } jogador
       *[other] { $players } jogadores
    }, { $rounds ->
        [0] 0 rodadas
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    } e { $choices ->
        [0] 0 escolhas
        [one] { $choices } escolha
       *[other] { $choices } escolhas
    }, como nomes e visuais.
import-apart = { $name } do arquivo não é { $name } daqui, e vai se chamar { $given }.
import-same-person = { $name } do arquivo é { $name } daqui
import-joins = { $name } in that file is taken for { $name } here, so the two become one. To stop that, add --keep-apart and the name.
import-ask-join = Is { $name } in that file the same person as { $name } here? (y/n)
import-ask = Go on? (y/n)
import-progress = Importando: { $percent }%
import-done = Importado.
import-cancelled = Nada foi alterado.
import-wrong-file = { $path } está com erro ou não tem dados do Black Cat Arcade. { import-cancelled }
import-unreadable = Não dá para importar { $path }: { $cause }. { import-cancelled }
import-unsaved = Não dá para importar { $path }, pois há falha ao salvar: { $cause }. { import-cancelled }

## Faces and turns

face = Seu rosto
face-offer = Pôr meu nome e rosto
face-cat = Gato
face-pumpkin = Abóbora
face-ghost = Fantasma
face-witch = Bruxa
face-vampire = Vampiro
face-mummy = Múmia
face-skull = Caveira
face-bat = Morcego
face-owl = Coruja
face-wolf = Lobo
face-frog = Sapo
face-monster = Monstro
colour-orange = Laranja
colour-yellow = Amarelo
colour-green = Verde
colour-teal = Ciano
colour-blue = Azul
colour-purple = Roxo
colour-pink = Rosa
colour-red = Vermelho
your-turn = Sua vez
your-turn-about = Quem joga a mesma rodada agora?
your-turn-lobby = { $name }, { $rival } fez { $score }. Você faz mais?
your-turn-winner = { $name } venceu!
your-turn-draw = Empate!
pick-new = Mais alguém
guest-title = Seu rival
guest-about = Quem joga contra você? Usem um controle ou teclado cada, ou dividam um.
guest-button = Contra { $name }
not-your-turn = Não é a sua vez.
household = Família
household-medals = Medalhas e festas ganhas
household-player = { $name }: { $gold } de ouro, { $silver } de prata, { $bronze } de bronze
household-record = { $mode }: { $name }, { $score }
household-nobody = Ninguém
result-record-taken = Você bateu o recorde de { $name }!

## Tickets and prizes

tickets = { $count ->
        [0] 0 fichas
        [one] { $count } ficha
       *[other] { $count } fichas
    }
result-tickets = Ganhou { tickets }.
counter-in-hand = Você tem { tickets }.
counter-ask-title = Vai levar?
counter-ask = { $reward }, por { tickets }.
counter-buy = Levar
counter-unsaved = Não dá para levar nada enquanto não for possível salvar: { $cause }.
counter-short = { $reward }: junte mais { $count }. Toda rodada dá fichas!
reward-hat-party = Chapeuzinho
reward-flame-heart = Chama coração
reward-back-sweets = Cartas de doces
reward-paw-candy = Pata doce
reward-hat-sailor = Quepe marujo
reward-hat-toadstool = Cogumelo
reward-paw-mummy = Pata múmia
reward-hat-ice-cream = Sorvete caído
reward-back-big-top = Cartas circo
reward-flame-ghost = Chama fantasma
reward-hat-jester = Chapéu de bobo
reward-paw-patchwork = Pata monstro
reward-hat-cauldron = Caldeirão
reward-back-lighthouse = Cartas do farol
reward-hat-pirate = Chapéu pirata
reward-flame-sparkler = Faíscas
reward-paw-crab = Pata de siri
reward-hat-seagull = Ninho de gaivota
reward-back-wheel = Cartas do parque
reward-hat-octopus = Polvo
reward-flame-rainbow = Chama arco-íris
reward-back-ship = Cartas de navio
reward-paw-dragon = Pata dragão
reward-hat-carousel = Carrossel
night-grade = { $stars ->
        [1] Filhote
        [2] Caçador
        [3] Gato da lua
       *[other] Gato de bruxa
    }
night-grade-spoken = { night-grade }, { $stars } de { $most } estrelas
night-prize = Prêmio: { tickets }
night-streak = { $nights ->
        [0] 0 noites seguidas
        [one] Série de { $nights } noite
       *[other] Série de { $nights } noites
    }
night-countdown = Próxima noite em { $hours } h { $minutes } min.
night-missed = Você perdeu esta noite, mas pode jogar como treino.
calendar-missed = Não jogada. Vale como treino.

## Prize packs

packs = Pacotes
packs-about = Um pacote traz mais visuais para o armário. Adicione o zip aqui.
pack-add = Adicionar
pack-entry = { $name }: { $looks ->
        [one] { $looks } visual
       *[other] { $looks } visuais
    }
pack-remove-question = Ninguém usa os visuais de { $name } até ele ser adicionado de novo. Nenhum dado se perde.
pack-installed = Chegou { pack-entry }.
pack-removed = O pacote foi removido.
pack-unknown = Nenhum pacote instalado tem o id { $id }.
pack-unwritable = Não dá para alterar { $path }: { $cause }.
pack-stray = { $path } não está instalado. Tire dessa pasta e adicione como pacote.
pack-unusable-notice = { $refusal } Dá para apagar em { more } > { packs }.
pack-unusable = { $id }: não funciona
pack-unusable-question = O pacote { $id } não funciona. Ao apagar, nenhum dado se perde.
pack-refused = { $path } não é um pacote válido: { $cause }.
pack-unreadable = não dá para ler ({ $cause }). Veja se você tem permissão para abrir
pack-folder = é uma pasta. Compacte em um zip e adicione o zip
pack-not-zip = não é um arquivo zip ou está com erro. Baixe de novo ou compacte a pasta como .zip
pack-too-large = passa do limite de { $megabytes } MiB extraídos ou { $files } arquivos. Tire os arquivos que ele não usa
pack-password = tem senha. Compacte de novo sem senha
pack-compression = usa uma compressão incomum. Compacte de novo com o método normal, Deflate
pack-damaged = o arquivo { $file } está com erro. Baixe ou compacte de novo
pack-outside = o caminho { $file } sai da pasta. Deixe todos os arquivos na pasta do pack.toml
pack-no-manifest = não tem pack.toml. Ponha esse arquivo junto das imagens e compacte de novo
pack-many-manifests = tem mais de um pack.toml. Compacte um pacote por vez
pack-misnamed = tem { $file } no lugar de pack.toml. Mude o nome para pack.toml, sem nada depois
pack-nested = tem outro zip dentro, { $file }. Tire esse zip e adicione só ele
pack-encoding = o pack.toml não está em UTF-8. Abra em um editor de texto e salve como UTF-8
pack-manifest = pack.toml, linha { $line }: { $cause }
pack-syntax = não dá para ler `{ $written }`. Escreva textos entre aspas retas, como name = "Gorro", e números como price = 80
pack-backslash = escreva / no lugar da barra invertida, como em "img/gorro.png"
pack-odd-space = tem um espaço especial, como em texto copiado de um site. Digite de novo os espaços dessa linha
pack-repeated = `{ $written }` define algo pela segunda vez. Apague essa linha ou comece outro visual acima dela com [[looks]]
pack-unknown-field = não existe o campo “{ $field }”. Apague ou use um destes: { $fields }
pack-no-field = falta { $field } na parte que começa aqui. Adicione essa linha
pack-not-text = ponha o valor de { $field } entre aspas retas
pack-newer = é para uma versão mais nova do jogo. Atualize o jogo
pack-format = o formato deve ser 1. Comece o pack.toml com a linha format = 1
pack-looks = deve ter de 1 a { $most } visuais. Comece cada um com a linha [[looks]]
pack-id = o id “{ $id }” deve ter de 1 a { $most } letras minúsculas, números ou hifens
pack-name = o nome “{ $name }” deve ter de 1 a { $most } letras em uma linha
pack-slot = não existe o tipo “{ $slot }”, só { $slots }
pack-twice = dois visuais têm o id “{ $id }”. Mude um deles
pack-price = o preço de “{ $id }” deve ser um número inteiro de 1 a { $most }, escrito como price = 80
pack-no-picture = falta a imagem { $file }. Ponha no zip ou corrija o nome no pack.toml
pack-code-page = não dá para achar a imagem { $file }, porque o zip guarda os nomes em uma codificação antiga. Mude o nome usando só letras de a a z e números, também no pack.toml
pack-not-png = { $file } não é um PNG ou está com erro. Salve de novo como PNG
pack-size = { $file } tem { $found } pixels e deve ter { $wanted }. Mude o tamanho

## Party Night

party-title = Festança
party-signboard = FESTA
party-evening = Festa
party-blurb = De duas a quatro pessoas no sofá.
party-to-join = para entrar
party-help-join = Aperte algo para pegar um lugar: um botão do controle, uma letra, uma seta ou o teclado numérico, ou clique ao lado dos lugares.
party-help-sweets = Cada rodada dá 5, 3, 2 e 1 doces conforme a posição, e a última vale o dobro. Uma estrela ganha em equipe dá um doce a cada um. Quem está em último escolhe o próximo jogo.
party-help-pass = Se faltar aparelho, vocês passam um de mão em mão. Os jogos que pedem um por pessoa ficam de fora.
party-rounds = { $rounds ->
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    }
party-advice-nobody = Aperte algo para pegar um lugar.
party-advice-alone = Turma, apertem algo para entrar! Ou comece e jogue contra um robô.
party-advice-join = Aperte algo para entrar. Escolha um lugar para mudá-lo.
party-advice-pass = Vocês vão revezar um aparelho. Quem tiver o seu, aperte algo!
party-advice-full = Todo mundo chegou. Escolha um lugar para mudá-lo.
party-empty = Livre
party-joined = { $name } entrou: { $device }.
party-who = Quem senta aqui?
party-advice-pick = Escolha quem você é com esquerda e direita e confirme.
party-advice-needs-devices = Esse jogo pede um aparelho por pessoa.
party-some-need-devices = Os jogos em cinza pedem um aparelho por pessoa.
party-one-game = Um jogo
party-kind-alone = Cada um por si
party-kind-sides = Em times
party-kind-together = Todos juntos
party-against = contra
party-practice = Teste a pata
party-arrow-keys = Setas
party-not-that = Não dá para escolher isso agora.
party-nudge = Todo mundo está esperando { $name }.
party-pass-over = Seguir sem { $name }
party-pick = { $name } escolhe o jogo.
party-take-seat = Para mudar de lugar, aperte seu nome com o aparelho que está na sua mão.
party-stars = Estrelas: { $stars }
party-stars-of = Estrelas: { $stars } de { $all }
party-star-won = Vocês ganharam uma estrela!
party-pad = Controle
party-letters = Letras
party-arrows = Setas e números
party-pointer = Cursor
party-passes = Reveza o aparelho
party-guest = Visita
party-weak = Tique
party-middling = Pino
party-strong = Zum
party-strength = { $level ->
        [0] Leve
        [1] Médio
       *[other] Fera
    }
party-people = Pessoas
party-computers = Robôs
party-vacate = Liberar lugar
party-helping = Pata amiga
party-helping-about = Uma ajuda para os pequenos ou quem vai devagar.
party-round = Rodada { $round } de { $rounds }
party-last-round = A última rodada vale o dobro!
party-ready = Bora!
party-not-ready = Ainda não
party-everyone-ready = Todo mundo aperta para começar
party-turn = Agora é a vez de { $seat }.
party-round-over = A rodada acabou.
party-standings = Placar
party-sweets = { $sweets ->
        [0] { $sweets } doces
        [one] { $sweets } doce
       *[other] { $sweets } doces
    }
party-haul = { points } na rodada: +{ $sweets }
party-lost = { $seat } precisa de um aparelho. Aperte algo em um livre para pegar o lugar.
party-lost-pass = Revezar um
party-lost-leave = Sair de vez
party-over = A festa acabou
party-shared-win = Deu empate!
party-rematch = Revanche
party-change = Mudar lugares
award-quickest-paw = Pata ligeira
award-quickest-paw-for = Um gato em { $value } ms.
award-surest-paw = Pata certeira
award-surest-paw-for = { $value ->
        [0] { $value } gatos, sem errar.
        [one] { $value } gato, sem errar.
       *[other] { $value } gatos, sem errar.
    }
award-sharp-nose = Faro fino
award-sharp-nose-for = { $value ->
        [0] Achou { $value } gatos.
        [one] Achou { $value } gato.
       *[other] Achou { $value } gatos.
    }
award-sly-cat = Gato esperto
award-sly-cat-for = { $value ->
        [0] Escapou { $value } vezes.
        [one] Escapou { $value } vez.
       *[other] Escapou { $value } vezes.
    }
award-strong-paw = Pata forte
award-strong-paw-for = { $value ->
        [0] Segurou { $value } gatos gordinhos.
        [one] Segurou { $value } gato gordinho.
       *[other] Segurou { $value } gatos gordinhos.
    }
award-watchful = Vigia fiel
award-watchful-for = { $value ->
        [0] Pegou { $value } gatos.
        [one] Pegou { $value } gato.
       *[other] Pegou { $value } gatos.
    }
award-mighty-tug = Puxão forte
award-mighty-tug-for = { $value ->
        [0] Puxou a vassoura { $value } vezes.
        [one] Puxou a vassoura { $value } vez.
       *[other] Puxou a vassoura { $value } vezes.
    }
award-top-step = Lá no topo
award-top-step-for = { $value ->
        [0] Completou { $value } escadas.
        [one] Completou { $value } escada.
       *[other] Completou { $value } escadas.
    }
award-stair-builder = Mestre de obras
award-stair-builder-for = { $value ->
        [0] Colocou { $value } cartas.
        [one] Colocou { $value } carta.
       *[other] Colocou { $value } cartas.
    }
award-bat-counter = Olho vivo
award-bat-counter-for = { $value ->
        [0] Contou certinho { $value } voos.
        [one] Contou certinho { $value } voo.
       *[other] Contou certinho { $value } voos.
    }
award-ghost-catcher = Pega-fantasmas
award-ghost-catcher-for = { $value ->
        [0] Achou { $value } fantasmas.
        [one] Achou { $value } fantasma.
       *[other] Achou { $value } fantasmas.
    }
award-cat-tagger = Pega-gatos
award-cat-tagger-for = { $value ->
        [0] Pegou { $value } gatos.
        [one] Pegou { $value } gato.
       *[other] Pegou { $value } gatos.
    }
award-boldest-call = Palpite ousado
award-boldest-call-for = Acertou com { $value }%.
award-biggest-pot = Maior pote
award-biggest-pot-for = Guardou { $value } de uma vez.
award-card-reader = Cartomante
award-card-reader-for = { $value ->
        [0] { $value } acertos.
        [one] { $value } acerto.
       *[other] { $value } acertos.
    }
award-narrowest-escape = Por um triz
award-narrowest-escape-for = { $value ->
        [one] Escapou com só { $value } vela.
       *[other] Escapou com só { $value } velas.
    }
award-curse-dodger = Xô, feitiço
award-curse-dodger-for = { $value ->
        [0] Escapou { $value } vezes.
        [one] Escapou { $value } vez.
       *[other] Escapou { $value } vezes.
    }
award-good-sport = Jogo limpo
award-good-sport-for = { $value ->
        [0] Jogou { $value } rodadas.
        [one] Jogou { $value } rodada.
       *[other] Jogou { $value } rodadas.
    }
scramble-title = Pega-pega
scramble-blurb = Cada gato vale um ponto. A pata mais rápida ganha mais um!
scramble-help = Pata amiga: os gatos esperam por você, e valem mais enquanto você está atrás.
scramble-aim = Mire
scramble-go = Já!
scramble-handover = { $name }, sua vez!
scramble-cats-left = Gatos: { $count }
coven-title = Bruxas
coven-blurb = Diga maior ou menor para encher o pote, e guarde antes que um erro leve tudo. Se só você acertar, ganha o triplo!
coven-help = Pata amiga: se você errar, metade do pote fica guardada.
coven-row = Fila { $row }/{ $rows }
coven-ask-all = Escolham em segredo!
coven-card = { $number }/{ $all }
coven-aside = Por +1
coven-ask-one = { $name }: maior, menor ou guardar?
coven-forgiven = { $call }? Errou, mas tem perdão.
coven-alone = +{ $points }!!
coven-wrong = Errou
coven-saved = Escapou
coven-in = Dentro
coven-out = Fora
cursed-title = Feitiço
cursed-blurb = Na sua vez, escolha uma vela, e o fantasma apaga todas de um lado dela. Fuja do número enfeitiçado, senão os outros pontuam!
cursed-help = Pata amiga: se está atrás, você pode passar. Na última vela, é automático.
hunt-ghost = Fantasma { $number }/{ $all }
hide-title = Esconde-esconde
hide-blurb = A cada vez, alguém é o gato e escolhe uma toca em segredo. Os outros tapam uma cada. Se ninguém achar você, os doces da toca são seus. Quem achar o gato leva dois!
hide-help = Pata amiga: se estiver atrás, um doce é seu mesmo que achem você.
hide-turns-left = { $count ->
        [0] Faltam { $count }
        [one] Falta { $count }
       *[other] Faltam { $count }
    }
hide-hiding = { $name }, entre numa toca!
hide-close-eyes = { $name } vai se esconder. Os outros, fechem os olhos!
hide-done = Pronto! Abram os olhos
hide-seek = Cadê { $name }? Tape uma toca!
hide-found = Achei você, { $name }!
hide-unfound = { $name } leva os doces!
watch-party-title = Ronda Noturna
watch-party-blurb = Peguem os gatos juntos e ganhem estrelas. Só você pega o gato que leva seu rosto. Gato gordinho precisa de duas patas!
watch-party-help = Pata amiga: seus gatos e os gordinhos esperam mais.
watch-party-caught = Pegos: { $caught } de { $cats }
watch-party-collared = Gato para { $name }
watch-party-fat = Gato gordinho
tug-title = Puxa-vassoura
tug-blurb = Para puxar a vassoura, dê o bote primeiro em uma carta maior ou menor que a da esquerda, conforme a seta. Bote errado custa um passo. Vence quem puxar cinco passos!
tug-help = Pata amiga: seu bote sai na frente.
tug-pounce = Dar o bote
tug-calls-left = { $count ->
        [0] Faltam { $count }
        [one] Falta { $count }
       *[other] Faltam { $count }
    }
tug-higher = Maior que { $card }!
tug-lower = Menor que { $card }!
tug-right = { $name } puxa!
tug-wrong = Carta errada, { $name }!
tug-nobody = A vassoura não se mexe.
tug-level = A vassoura está no meio.
tug-lead = Vantagem de { $steps }: { $names }.
stairs-title = Escadaria
stairs-blurb = Na sua vez, ponha a carta num degrau livre, do ás, embaixo, ao rei, no topo. Complete a escada para ganhar estrelas. Carta que não cabe custa uma vida.
stairs-help = Pata amiga: só os degraus bons acendem para você.
stairs-step = Degrau { $number }
stairs-fits = A carta cabe aqui
stairs-does-not-fit = A carta não cabe aqui
stairs-number = Escada { $number }/{ $all }
stairs-laid = Meta { $laid }/{ $needed }
stairs-ask = { $name }, escolha um degrau: { $card }.
stairs-no-room = Sem lugar: { $card }! Uma vida a menos.
stairs-full = Vocês chegaram ao topo!
stairs-fallen = Acabaram as vidas desta escada.
bats-title = Conta-morcegos
bats-blurb = Conte os morcegos que passam, mas não os fantasmas. Depois escolha a vela com esse número. O número exato vale dois pontos.
bats-help = Pata amiga: errar por um vale como acertar.
bats-flight = Voo { $number }/{ $all }
bats-count = Conte os morcegos!
bats-not-ghosts = Conte os morcegos, não os fantasmas!
bats-ask = Quantos eram? Escolha uma vela.
bats-answer = { $count ->
        [0] Eram { $count } morcegos!
        [one] Era { $count } morcego!
       *[other] Eram { $count } morcegos!
    }
bats-result = escolheu { $count }, +{ $points }
hunt-title = Caça-fantasma
hunt-blurb = O fantasma se esconde atrás de uma vela. Todos escolhem ao mesmo tempo, e só o trecho onde ele está fica aceso. Espalhem-se bem para achá-lo antes que os palpites acabem!
hunt-help = Pata amiga: seu palpite também testa as velas vizinhas.
hunt-volleys-left = { $count ->
        [0] Faltam { $count }
        [one] Falta { $count }
       *[other] Faltam { $count }
    }
hunt-ask = Estou entre { $low } e { $high }. Espalhem-se!
hunt-found = Vocês me acharam no { $number }!
hunt-escaped = Tarde demais! Eu estava no { $number }.
cursed-pass = Passar
cursed-hidden = Enfeiticei um número!
cursed-ask = { $name }, escolha de { $low } a { $high }.
cursed-ask-last = { $name }, só sobrou o { $number }!
cursed-passed = { $name } passou.
cursed-named = O { $number } tem feitiço! Que azar, { $name }.
cursed-others-score = Os outros pontuam.

## Nine Lives

lives-title = Nove Vidas
lives-signboard = NOVE/VIDAS
lives-blurb = Suba nove salas e acenda o farol. Bata a meta de doces de cada sala e junte amuletos que os multiplicam.
lives-hint = para escolher porta ou amuleto
lives-moon = Lua { $moon }
lives-quiet-moon = Calma { $moon }
lives-moon-1-rule = A primeira subida, sem regra extra.
lives-moon-2-rule = Tudo custa 1 peixe a mais, e as metas sobem após o primeiro andar.
lives-moon-3-rule = Como a lua anterior. Toda oferta tem um amuleto maldito até você levar um, e as metas sobem mais.
lives-moon-4-rule = Como a lua anterior, e todo chefe tem uma segunda regra.
lives-moon-5-rule = Como a lua anterior. Você leva 1 amuleto a menos, e a última meta sobe.
lives-locked = Vença a lua { $moon } para abrir esta.
lives-quiet = Subida calma
lives-quiet-about = Sem salas contra o relógio. Tem seus próprios rankings.
lives-help-rooms = São nove salas em três andares. Cada uma é uma rodada curta de um jogo, com uma meta de doces.
lives-help-sweets = Acerto é pegar um gato ou adivinhar uma carta ou um número. Ele rende seus doces vezes o multiplicador.
lives-help-charms = Após cada sala, pegue um amuleto ou recupere uma vida. Amuletos agem da esquerda para a direita: ponha os que somam antes dos que multiplicam.
lives-help-lives = Não bater a meta custa 1 vida. Com menos de três quartos, custa 2; com menos da metade, 3. Sem vidas, a subida acaba.
lives-help-bosses = Cada andar termina com um chefe, que quebra uma regra. Você o enfrenta até vencer. O último joga todos os jogos, um por vez.
lives-help-moons = Acenda o farol para abrir a próxima de cinco luas, cada uma com mais uma regra. Depois, você pode subir até onde conseguir.
lives-book = Livro
lives-charms = Amuletos
lives-bosses = Chefes
lives-unmet = Você ainda não descobriu este.
lives-room = Sala { $room } de { $rooms }
lives-rooms = Salas
lives-pick-door = Qual porta?
lives-boss-now = Um chefe!
lives-boss-ahead = Chefe deste andar ({ $game }): { $rule }
lives-target = Meta
lives-suited = Amuletos que servem: { $charms }
lives-lesson-target = Bata a meta de doces. Se não bater, você perde vidas.
lives-lesson-twist = A porta mostra quais amuletos seus servem no jogo dela.
lives-lesson-boss = O chefe quebra uma regra e barra o caminho até você bater a meta.
lives-lesson-charms = Pegue um amuleto! Ele fica com você e faz os acertos renderem mais.
lives-pick-charm = Pegue um amuleto.
lives-take-life = Sem amuleto, e mais uma vida
lives-take-none = Nenhum
lives-hand-full = Não cabe mais. Qual amuleto você vai deixar?
lives-held = Seu amuleto age nas salas que combinam com ele.
lives-order = Amuletos agem da esquerda para a direita. Aperte para mover.
lives-place = Posição { $place } de { $places }
lives-count = { $sweets }/{ $target }
lives-so-far = Doces: { $sweets } de { $target }
lives-gain-plus = +{ $plus }×
lives-gain-times = ×{ $times }
lives-sum = { $sweets } vezes { $multiplier } dá { $total }
lives-forgiven = Perdoado.
lives-target-met = Meta batida!
lives-passed = Meta batida: { $sweets } de { $target }!
lives-fell-short = Só { $sweets } de { $target }. { $lives ->
        [one] Você perde { $lives } vida.
       *[other] Você perde { $lives } vidas.
    }
lives-bare = { $count ->
        [0] { $count } acertos deram
        [one] { $count } acerto deu
       *[other] { $count } acertos deram
    } { $sweets }
lives-won = O farol acendeu!
lives-stopped = A subida acabou
lives-best-payment = Melhor acerto
lives-help-fish = Você ganha um peixe ao chegar a 2, 4 e 8 vezes a meta. Use peixes para pedir outros amuletos, comprar uma vida ou dourar um amuleto, que vai agir duas vezes.
lives-help-doors = A porta mostra o prêmio e como seus amuletos devem se sair. Uma porta assombrada tem o dobro da meta, e o amuleto dela vem dourado.
lives-boss-of-floor = Chefe { $floor } ({ $game }): { $rule }
lives-every-game = Todos os jogos
lives-phase = Fase { $phase } de { $phases }
lives-lesson-forecast = Cada porta diz como seus amuletos devem se sair nela.
lives-lesson-prize = Bata a meta de uma porta e ganhe também o prêmio dela.
lives-lesson-haunted = Porta assombrada tem o dobro da meta. Bata a meta, e seu próximo amuleto vem dourado.
lives-lesson-gilded = Pegue um amuleto. Ele vem dourado, então age duas vezes!
lives-lesson-fish = Chegar a 2, 4 e 8 vezes a meta dá peixes. Gaste-os aqui e depois pegue um amuleto.
lives-safe = Seguro
lives-close = Apertado: { $lives ->
        [0] { $lives } vidas
        [one] { $lives } vida
       *[other] { $lives } vidas
    } em risco
lives-out-of-reach = Difícil demais: { $lives ->
        [0] { $lives } vidas
        [one] { $lives } vida
       *[other] { $lives } vidas
    } em risco
lives-forecast-coming = Pensando…
lives-prize-fish = Prêmio: um peixe
lives-prize-life = Prêmio: uma vida
lives-prize-charm = Prêmio: mais um amuleto na oferta
lives-haunted = Assombrada: amuleto dourado
lives-next-doors = A seguir:
lives-give-up = Desistir
lives-give-up-title = Desistir?
lives-give-up-question = A subida acaba aqui, e os pontos valem.
lives-fish = Peixes
lives-fish-earned = Um peixe!
lives-next-fish = Próximo peixe com { $sweets }
lives-buy-offer = Outros amuletos
lives-buy-life = Uma vida
lives-buy-gilding = Dourar um
lives-price = Preço em peixes: { $price }. Você tem { $fish }.
lives-which-to-gild = Amuleto dourado age duas vezes. Qual você vai dourar?
lives-rare = Raro
lives-cursed = Maldito
lives-gilded = Dourado
lives-idle = Ele não age aqui.
lives-asleep = Ele está dormindo.
lives-charm-count = A contagem dele é { $count }.
lives-earned = Rendeu: { $sweets }
lives-earned-about = Rendeu: uns { $sweets }
lives-earned-fish = Peixes: { $fish }
lives-swap-close = O chefe seria um risco.
lives-swap-out-of-reach = O chefe ficaria difícil demais.
lives-leave-now = Sair já
lives-leave-cost = { $lives ->
        [0] Não custa vidas.
        [one] Custa { $lives } vida.
       *[other] Custa { $lives } vidas.
    }
lives-sum-capped = { $sweets } vezes { $multiplier }, limitado a { $total }
lives-thousands = { $count }K
lives-millions = { $count }M
lives-room-past-lamp = Sala { $room }, além do farol
lives-rooms-missed = Metas perdidas: { $count }
lives-lamp-about = Sua vitória está garantida. Encerre aqui ou suba até onde conseguir: cada meta é 1,6 vez a anterior.
lives-finish = Encerrar
lives-climb-on = Subir mais
lives-on-to-moon = Para a lua { $moon }
lives-defeat = { $room } encerrou a subida: { $sweets } de { $target } doces.
lives-new-charms = Novos amuletos
lives-new-cat = Novo gato: { $cat }
lives-cats = Gatos
lives-collection = Coleção
lives-book-about = Escolha algo para saber mais. O selo é a lua mais alta vencida com ele.
lives-stamp = A lua { $moon } foi vencida com ele.
lives-heights = Alturas
lives-heights-about = O recorde de salas vencidas em uma subida, nesta lua.
lives-height-row = { $rank }. { $name }. Salas vencidas: { $rooms }
lives-feat-best = Bloqueado. { $what }, em uma subida: { $part } de { $whole }.
lives-feat-sum = Bloqueado. { $what }, em todas as subidas: { $part } de { $whole }.
lives-tally-bosses = Chefes vencidos
lives-tally-height = Salas vencidas
lives-tally-fish = Peixes ganhos
lives-tally-successes = Acertos
lives-tally-gilded = Amuletos dourados
lives-tally-haunted = Salas assombradas vencidas
lives-tally-best-payment = Doces em um acerto
lives-tally-won = Faróis acesos
climber-sooty = Carvão
climber-sooty-rule = Começa com nove vidas e sem amuleto.
climber-marmalade = Paçoca
climber-marmalade-rule = Começa com a Vara de pesca, mas só tem 6 vidas.
climber-duchess = Duquesa
climber-duchess-rule = Começa com um Novelo de lã dourado, mas leva 1 amuleto a menos.
climber-smudge = Pingo
climber-smudge-rule = Começa com um Azarão dourado, mas tem 1 amuleto a menos para escolher.
climber-wisp = Fumaça
climber-wisp-rule = Começa com o Halo, mas nunca recupera vidas.
climber-patches = Retalho
climber-patches-rule = Começa com a Abóbora, mas acima do primeiro andar as metas sobem 25%.

## Charms. Each has a name and one plain sentence, whose figures are those of the rules.

charm-cobweb = Teia
charm-cobweb-rule = Gato em um dos cantos triplica o multiplicador.
charm-fishbone = Sardinha
charm-fishbone-rule = Cada gato dá mais 5 doces.
charm-whiskers = Bigodes
charm-whiskers-rule = Gato pego em até 0,6 segundo soma 3 ao multiplicador.
charm-bell = Sino dourado
charm-bell-rule = Mais um gato em cada seis é dourado e dá 25 doces.
charm-catnip = Catnip
charm-catnip-rule = Vêm mais 12 gatos, e todos ficam mais tempo.
charm-broom = Vassoura
charm-broom-rule = A patada varre a fila toda, e os gatos somam 2 ao multiplicador.
charm-lantern = Lampião
charm-lantern-rule = Olhos mostram de onde vem o próximo gato, e cada gato dá mais 3 doces.
charm-ribbon = Fitinha
charm-ribbon-rule = Se você acerta e sai carta vermelha, o multiplicador triplica.
charm-crown = Coroa
charm-crown-rule = Se você acerta e sai J, Q ou K, multiplica por 5.
charm-dice = Dados
charm-dice-rule = Acertar a partir de 5, 6, 7, 8 ou 9 multiplica por 4.
charm-bat = Morcego
charm-bat-rule = Acertar com Menor dá mais 20 doces.
charm-spyglass = Luneta
charm-spyglass-rule = Uma carta em cada três vem aberta, e acertar cartas soma 2 ao multiplicador.
charm-horseshoe = Ferradura
charm-horseshoe-rule = Carta com até 2 de diferença sempre ganha, e acertar cartas dá mais 5 doces.
charm-sleeve = Ás na manga
charm-sleeve-rule = Você joga mais 8 cartas.
charm-sock = Meia ímpar
charm-sock-rule = O fantasma diz se é par ou ímpar, e os números dão mais 20 doces.
charm-planchette = Tábua mágica
charm-planchette-rule = Errar por 1 vale como acerto, e os números somam 2 ao multiplicador.
charm-wick = Pavio longo
charm-wick-rule = Cada palpite que sobra soma 2 ao multiplicador.
charm-teacup = Xícara
charm-teacup-rule = O fantasma esconde mais 2 números.
charm-eye = 3º olho
charm-eye-rule = Número achado em até 3 palpites triplica o multiplicador.
charm-matchbox = Fósforos
charm-matchbox-rule = Você ganha mais 2 palpites, e cada um que sobra dá 8 doces.
charm-pumpkin = Abóbora
charm-pumpkin-rule = Soma 1 a todo multiplicador.
charm-star = Estrela
charm-star-rule = A cada cinco acertos seguidos, multiplica por 4.
charm-plaster = Curativo
charm-plaster-rule = Os 3 primeiros erros de uma sala não quebram sua série de acertos.
charm-yarn = Novelo de lã
charm-yarn-rule = Soma 1 ao multiplicador a partir de 3 acertos seguidos, e 2 a partir de 6.
charm-halo = Halo
charm-halo-rule = Dobra o multiplicador até o seu primeiro erro na sala.
charm-garlic = Alho
charm-garlic-rule = Soma 2 ao multiplicador contra um chefe.
charm-spring = Mola
charm-spring-rule = O primeiro acerto após um erro multiplica por 5.
charm-toadstool = Cogumelo
charm-toadstool-rule = Soma 1 ao multiplicador por sala sem erro desde que está com você.
charm-snail = Caracol
charm-snail-rule = Soma 1 ao multiplicador por chefe vencido desde que está com você.
charm-gravestone = Lápide
charm-gravestone-rule = Soma 1 ao multiplicador para cada vida que falta.
charm-hourglass = Ampulheta
charm-hourglass-rule = Cada palpite que sobrou na última sala de números traz mais 2 gatos.
charm-mouse = Rato
charm-mouse-rule = Cada 2 gatos pegos na última sala de gatos trazem mais 1 carta.
charm-compass = Bússola
charm-compass-rule = Dobra o multiplicador se a sala anterior foi de outro jogo.
charm-mirror = Espelho
charm-mirror-rule = Copia o amuleto à esquerda dele.
charm-keys = Chaveiro
charm-keys-rule = Soma 1 ao multiplicador para cada amuleto que age antes dele.
charm-skull = Caveira má
charm-skull-rule = Dobra o multiplicador, mas você perde o triplo de vidas.
charm-thorn = Espinho mau
charm-thorn-rule = Dobra o multiplicador, mas os gatos aceleram, empate perde e você tem 1 palpite a menos.
charm-longshot = Azarão
charm-longshot-rule = Mostra as chances, e acertar com menos de 40% soma 15 ao multiplicador.
charm-ladder = Escada
charm-ladder-rule = Cada acerto com Maior desde o seu último Menor soma 1 ao multiplicador.
charm-seesaw = Gangorra
charm-seesaw-rule = Acertar com o oposto do seu último palpite triplica o multiplicador.
charm-bait = Isca
charm-bait-rule = Se o último gato fugiu, pegar um soma 7 ao multiplicador.
charm-cushion = Almofada
charm-cushion-rule = Gato pego a até 0,3 segundo de fugir triplica o multiplicador.
charm-drum = Tambor
charm-drum-rule = Dê uma patada em toca vazia com um gato à vista, e ele dá mais 12 doces.
charm-ember = Última brasa
charm-ember-rule = Número achado no último palpite multiplica por 5.
charm-snuffer = Apagador
charm-snuffer-rule = Cada palpite em vela já apagada soma 5 ao multiplicador desse número.
charm-ivy = Hera
charm-ivy-rule = Cada palpite baixo demais faz esse número dar mais 30 doces.
charm-rod = Vara de pesca
charm-rod-rule = Bater uma meta dá um peixe.
charm-fishbowl = Aquário
charm-fishbowl-rule = Soma 1 ao multiplicador por peixe que você leva para a sala, até 5.
charm-gull = Gaivota
charm-gull-rule = Come um peixe a cada porta e, se comeu, soma 3 ao multiplicador.

## Rooms and bosses

twist-patch = A horta
twist-patch-rule = 24 gatos, 5 doces cada.
twist-stampede = Correria
twist-stampede-rule = 32 gatos ligeiros.
twist-impostors = Impostoras
twist-impostors-rule = Com cada gato vem uma abóbora. Não mexa nela!
twist-gold-rush = Mina de ouro
twist-gold-rush-rule = Os gatos são mais rápidos, e um em cada seis é dourado.
twist-table = Mesa da bruxa
twist-table-rule = 16 cartas, 10 doces por acerto.
twist-no-ties = Sem empate
twist-no-ties-rule = 16 cartas, e empate perde.
twist-long-game = Jogo longo
twist-long-game-rule = 20 cartas, com as chances à vista.
twist-high-society = Alta sociedade
twist-high-society-rule = 16 cartas, do 7 ao rei.
twist-seance = Do além
twist-seance-rule = 4 números, 30 doces cada.
twist-stingy = Pão-duro
twist-stingy-rule = 4 números, com só 4 palpites cada.
twist-whispers = Sussurros
twist-whispers-rule = 6 números de 1 a 7, com 3 palpites cada.
twist-patient = Fantasma calmo
twist-patient-rule = 3 números, com 7 palpites cada.
boss-fog = A Névoa
boss-fog-rule = Ela esconde a fila de tocas do meio.
boss-pumpkins = O Rei Abóbora
boss-pumpkins-rule = Com cada gato vêm duas abóboras.
boss-headless = O Cavaleiro sem Cabeça
boss-headless-rule = O baralho dele não tem J, Q nem K.
boss-magpie = A Gralha
boss-magpie-rule = Ela rouba 4 das suas 16 cartas.
boss-frost = Zé Geada
boss-frost-rule = Ele só diz se esquentou ou esfriou desde o último palpite.
boss-jester = O Bufão
boss-jester-rule = Ele pode mentir uma vez por número.
boss-owl = A Coruja
boss-owl-rule = Ela encerra a sala quando 3 gatos fogem.
boss-spider = A Aranha
boss-spider-rule = Cada erro custa mais 1 carta.
boss-mummy = A Múmia
boss-mummy-rule = Você tem 6 palpites, e 1 a menos a cada novo número.
boss-sandman = João Pestana
boss-sandman-rule = Seu amuleto mais à esquerda dorme.
boss-toad = O Sapo
boss-toad-rule = Amuletos que multiplicam só somam: ×3 vira +2.
boss-miser = O Sovina
boss-miser-rule = Nenhum acerto rende mais que um décimo da meta.

## Painted signs, which `scripts/assets` letters. Capitals, with a / where the line breaks.

sign-cat = PEGUE O/GATO PRETO
sign-cards = MAIOR/OU MENOR
sign-number = QUAL/NÚMERO?
sign-night = HORA DA/BRUXA
sign-number-title = QUAL NÚMERO?
sign-card-letters = A J Q K

## The desktop entry and the store description

package-kind = Jogo arcade
package-summary = Um fliperama retrô de Halloween com três jogos rápidos
package-keywords = halloween;gato;cartas;número;retrô;festa;
package-about = Três jogos rápidos de Halloween em pixel art, para mouse, teclado, controle ou tela de toque. Os pontos e os replays ficam no seu computador.
package-cat = Pegue o Gato Preto: pegue cada gato antes que ele fuja
package-cards = Maior ou Menor: adivinhe a próxima carta, só você ou contra a Bruxa
package-number = Qual Número?: ache o número do fantasma antes que os palpites acabem
package-party = Festança: os três jogos, para duas a quatro pessoas no mesmo sofá
package-lives = Nove Vidas: suba um farol com amuletos que mudam as regras
