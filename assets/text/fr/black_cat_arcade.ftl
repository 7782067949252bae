### Model-made, and not yet checked by a native speaker.
###
### Glossary. The player is « tu ».
### round: partie (manche, within an evening or a night); streak, row of calls: série; pot: pot; bank: garder;
### call: pari, parier; higher, lower: plus, moins; tie: égalité; deck: paquet; Stakes: Magot; Crone: Doyenne;
### guess: essai; paw: patte; swipe: attraper, un coup; empty swipe: coup raté; multiplier: bonus; best: record;
### sweets: bonbons; charm: grigri; room: salle; door: porte; boss: boss; moon: lune; climb: montée; lamp: phare;
### target: objectif; success: succès; seat: place; guest: pote; Helping paw: Patte amie; ticket: ticket;
### prize: lot; look: look; replay: replay; leaderboard: classement; pad: manette; d-pad: flèches.

## Everywhere

language-name = Français
arcade-title = Black Cat Arcade
percent = { $percent } %
ordinal = { $number ->
        [1] { $number }er
       *[other] { $number }e
    }
month = { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
month-short = { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }
weekday = { $weekday ->
        [1] lundi
        [2] mardi
        [3] mercredi
        [4] jeudi
        [5] vendredi
        [6] samedi
       *[7] dimanche
    }
weekday-short = { $weekday ->
        [1] lun
        [2] mar
        [3] mer
        [4] jeu
        [5] ven
        [6] sam
       *[7] dim
    }
date-long = { weekday } { day-and-month } { $year }
date-short = { $day ->
        [1] 1er
       *[other] { $day }
    } { month-short } { $year }
day-and-month = { $day ->
        [1] 1er
       *[other] { $day }
    } { month }
month-and-year = { month } { $year }
dismiss = Fermer message
back = Retour
points = { $points } { $points ->
        [one] point
       *[other] points
    }
on = Oui
off = Non
step-down = { $name } : moins
step-up = { $name } : plus
named-value = { $name } { $value }
tap = Appuie
click = Clique
chosen = Choisi. { $detail }

## Catch the Black Cat

cat-place = { $hole ->
        [0] Haut gauche
        [1] Haut
        [2] Haut droite
        [3] Gauche
        [4] Centre
        [5] Droite
        [6] Bas gauche
        [7] Bas
       *[8] Bas droite
    }
cat-slowest = Ta patte est plus lente { $hole ->
        [0] en haut à gauche
        [1] en haut
        [2] en haut à droite
        [3] à gauche
        [4] au centre
        [5] à droite
        [6] en bas à gauche
        [7] en bas
       *[8] en bas à droite
    }.
cat-miss = Raté
cat-splat = Splaf !
cat-hole-top-left = Trou haut gauche
cat-hole-top = Trou haut
cat-hole-top-right = Trou haut droit
cat-hole-left = Trou gauche
cat-hole-centre = Trou central
cat-hole-right = Trou droit
cat-hole-bottom-left = Trou bas gauche
cat-hole-bottom = Trou bas
cat-hole-bottom-right = Trou bas droit
cat-hint-point = vite sur chaque chat
cat-hint-keys = vise le trou du chat
cat-hint-hold = Mets
cat-hint-stick = le stick
cat-hint-dpad = ou flèches
cat-hint-aim = vers le chat,
cat-hint-swipe = attrape
cat-help-catch = Un chat sort d'un trou. Attrape-le avant qu'il file, et gagne un point.
cat-help-aim = Un coup dans un trou vide, et ta patte est sonnée un instant. Vise bien !
cat-help-ties = À égalité, qui rate le moins gagne. Sinon, c'est la patte la plus rapide.
cat-title = Attrape le chat noir
cat-easy = Facile
cat-easy-blurb = 30 secondes, et un chat par seconde.
cat-easy-help = Tu as 30 secondes. Un chat sort chaque seconde : 30 chats en tout.
cat-hard = Dur
cat-hard-blurb = 20 secondes, et des chats très vifs.
cat-hard-help = Tu as 20 secondes. Un chat sort toutes les 0,7 seconde : 29 en tout.
cat-midnight = Minuit
cat-midnight-blurb = Pas de chrono, trois vies, et des chats qui accélèrent.
cat-midnight-help = Attrape tous les chats. Ils accélèrent, puis sortent à deux.
cat-help-lives = Tu as trois vies. Chaque chat qui s'échappe t'en coûte une.
cat-help-decoy = Ne touche pas aux citrouilles ! Chacune coûte une vie.
cat-help-golden = Un chat vaut 1 point. Un chat doré, plus rare, en vaut 5.
cat-help-multiplier = Ton bonus monte tous les 10 chats de suite. Une erreur, et il retombe.
cat-plain = Chat
cat-golden = Chat doré
cat-decoy = Citrouille
cat-escaped = Échappés
lives = Vies
cat-multiplier = Bonus
cat-result-none = Pas un chat !
cat-result-flawless = Chat-peau !
cat-result-long-night = Quelle nuit !
cat-result-night = La nuit est finie
cat-result-most = Belle chasse !
cat-result-few = Quels filous !
cat-millis = { $millis } ms
cat-caught = Prises
cat-accuracy = Précision
cat-median-reaction = Réflexe médian
cat-best-reaction = Réflexe record
cat-paw-first = Ta patte met environ { $millis } ms. Feras-tu mieux ?
cat-paw-usual = Ta patte a gardé son rythme habituel.
cat-paw-quicker = Ta patte a mis { $millis } ms de moins que d'habitude.
cat-paw-slower = Ta patte a mis { $millis } ms de plus que d'habitude.
cat-call-golden = Doré { $place }
cat-call-decoy = Citrouille { $place }
cat-life-lost = Vie perdue
cat-time-up = Fini !
cat-coach-point = sur le chat !
coach-press = Appuie sur
cat-coach-and = et appuie sur
cat-practice = Chat d'exercice : { $place }

## Higher or Lower

card-name = { $rank ->
        [1] as
        [11] valet
        [12] dame
        [13] roi
       *[other] { $rank }
    } de { $suit ->
        [0] trèfle
        [1] carreau
        [2] cœur
       *[3] pique
    }
cards-reshuffled = On mélange
cards-higher = Plus
cards-lower = Moins
cards-bank = Garder
cards-skip = Passer à la fin
cards-hint-point = sur Plus ou Moins pour parier
cards-hint-point-bank = pour parier, ou pour garder le pot
cards-hint-next = Carte suivante :
cards-hint-higher = plus
cards-hint-lower = moins
cards-hint-bank = garder
cards-help-call = La carte suivante vaut-elle plus ou moins ? L'as vaut 1, le roi est le plus fort.
cards-help-streak = Un bon pari donne un point. Un pari raté te ramène à 0.
cards-help-finish = Appuie sur Finir quand tu veux. Ton score est ta plus longue série.
cards-help-stakes = La carte suivante : plus ou moins ? L'as vaut 1, et l'égalité gagne.
cards-help-pot = Les bons paris de suite ajoutent 1, puis 2, puis 3 au pot. Pense à le garder !
cards-help-patterns = Paire : +3. Trois cartes de même symbole : +5. Suite, comme 4-6-5 : +10.
cards-help-turns = Un pari raté coûte le pot et une de tes 3 vies. Rater ou garder finit ton tour.
cards-help-witch = Garde plus qu'elle en un paquet : ton avance est ton score. Arrêter, c'est perdre.
cards-rivals = Duel
cards-title = Plus ou moins
cards-classic = Normal
cards-classic-blurb = Un paquet entier. Jusqu'où ira ta série ?
cards-classic-help = L'égalité gagne. Au bout des 52 cartes, on mélange à nouveau.
cards-easy = Facile
cards-easy-blurb = De l'as au dix, avec les chances affichées.
cards-easy-help = La carte suivante vaut-elle plus ou moins ? Ça va de l'as, qui vaut 1, au dix.
cards-help-odds = L'égalité gagne. Toute carte peut sortir, et tu vois les chances de chaque pari.
cards-hard = Dur
cards-hard-blurb = L'égalité perd, et plus ta série dure, plus le temps presse.
cards-hard-help = Un bon pari donne un point. Un pari raté ou une égalité te ramène à 0.
cards-help-clock = Tu as 5 secondes par pari, et une demi-seconde de moins tous les 3 points.
cards-help-slow = Trop tard, c'est un pari raté. Deux fois de suite, et c'est fini.
cards-stakes = Magot
cards-stakes-blurb = Trois vies, un paquet. Remplis le pot, et garde-le à temps.
cards-help-lives = Un pari raté coûte le pot et une de tes 3 vies.
cards-help-one-pass = Le paquet ne sert qu'une fois. À la fin, le pot est gardé pour toi.
cards-versus-novice = Vs Novice
cards-versus-novice-blurb = Le Magot contre une jeune sorcière qui débute.
cards-versus-witch = Vs Sorcière
cards-versus-witch-blurb = Le Magot contre la Sorcière, qui joue prudemment.
cards-versus-crone = Vs Doyenne
cards-versus-crone-blurb = Le Magot contre une vieille sorcière qui compte les cartes.
cards-versus-friend = À deux
cards-versus-friend-blurb = Le Magot à deux, à tour de rôle. Hors classement.
cards-help-friend = Un seul paquet pour deux. Qui garde le plus gagne.
cards-face-up = Carte : { $card }
cards-pair = Paire
cards-flush = Couleur
cards-run = Suite
cards-you = Toi
cards-novice = Novice
cards-crone = Doyenne
cards-witch = Sorcière
cards-your-turn = À toi.
cards-their-turn = À toi, { $name }.
cards-right = { $call } : gagné ! +{ $points }
cards-right-plain = { $call } : gagné !
cards-wrong = { $call } : raté.
cards-wrong-pot = { $call } : raté. Pot de { $lost } perdu.
cards-wrong-streak = { $call } : raté. Série de { $lost } perdue.
cards-too-slow = Trop tard !
cards-banked = Gardé : { $points }.
cards-seat-news = { $name } – { $news }
cards-pot = Pot
part-of-whole = { $part } sur { $whole }
cards-right-calls = Bons paris
cards-biggest-bank = Plus gros pot
cards-patterns = Combos
cards-result-haul = Quel magot !
cards-result-no-lives = Plus de vies
cards-result-banked = Bien gardé
cards-result-streak = Quelle série !
cards-result-some = Bien vu
cards-result-none = Aucun point
cards-result-draw = Égalité !
cards-result-beat = Tu bats la { $witch } !
cards-result-beaten = La { $witch } gagne
cards-result-forfeit = Tu as abandonné
cards-result-winner = { $name } gagne !
cards-result-given-up = Duel abandonné
cards-your-skill = Tu as fait le pari le plus sûr { $count } fois sur { $calls }.
cards-their-skill = { $name } a fait le pari le plus sûr { $count } fois sur { $calls }.
cards-unlucky = Zut : { $card }, malgré { $percent } % de chances !
cards-next = Après
cards-left = Reste { $count }
cards-face-down = La carte suivante est cachée
cards-deck = Paquet : reste { $count }
cards-trail = Avant : { $cards }
cards-question = Plus ou moins ?
cards-rival-lives = { $name } : { $count } { $count ->
        [one] vie
       *[other] vies
    }
cards-pattern-bonus = { $pattern } +{ $bonus }
cards-pattern-made = { $pattern }, réussie
cards-ties-win = Égal gagne
cards-ties-lose = Égal perd
cards-order-kings = Du plus petit, l'as, au roi
cards-order-tens = Du plus petit, l'as, au dix
cards-order-from = Les cartes vont du { $rank } au roi
cards-foreseen = Après : { $card }
cards-ranks-left = { $order }. Reste par valeur, à partir de l'as : { $counts }
cards-coach-higher = Petite carte ! Après, c'est sans doute plus.
cards-coach-lower = Grosse carte ! Après, c'est sans doute moins.

## Goals and rewards

reward-hat-bow = Nœud
goal-hat-bow = Attrape ton premier chat
reward-paw-ginger = Patte rousse
goal-paw-ginger = Attrape 200 chats en tout
reward-hat-pumpkin = Citrouille
goal-hat-pumpkin = Attrape 5 chats dorés, comme en mode Minuit
reward-paw-bone = Patte en os
goal-paw-bone = Attrape tous les chats en mode Dur, sans coup raté
reward-hat-crown = Couronne
goal-hat-crown = Tiens 150 secondes en mode Minuit
reward-back-web = Cartes toile
goal-back-web = Fais un bon pari
reward-back-moon = Cartes lune
goal-back-moon = Fais 8 bons paris de suite
reward-back-bats = Cartes nuit
goal-back-bats = Garde 50 en une partie de Magot
reward-hat-witch = Chapeau pointu
goal-hat-witch = Gagne un duel contre une sorcière
reward-scene-menu-blood = Lune rousse
goal-scene-menu-blood = Bats la Doyenne 10 fois
reward-flame-blue = Flamme bleue
goal-flame-blue = Fais un essai
reward-flame-green = Flamme verte
goal-flame-green = Trouve les cinq secrets en une partie
reward-hat-top = Chapeau
goal-hat-top = Trouve 10 secrets en mode Dur
reward-paw-ghost = Patte fantôme
goal-paw-ghost = Déjoue 5 mensonges du fantôme
reward-scene-menu-aurora = Aurore
goal-scene-menu-aurora = Trouve les cinq secrets en une partie de Menteur
reward-hat-keeper = Casquette
goal-hat-keeper = Bats un boss
reward-hat-lamp = Lampe
goal-hat-lamp = Allume le phare
reward-hat-moon = Lune
goal-hat-moon = Gagne sous la cinquième lune

## The desktop

failure-box = Le jeu doit fermer : { $cause }
failure-no-display = il n'y a pas d'écran où ouvrir une fenêtre. Lance le jeu depuis un bureau (X11 ou Wayland), ou joue dans ce terminal avec `black-cat-arcade text`.
failure-no-library = il manque une bibliothèque système. Sur Debian ou Ubuntu : `sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1`.
failure-no-driver = aucun pilote graphique trouvé. Installe ou mets à jour ton pilote Vulkan, OpenGL, Metal ou DirectX 12 (sur Debian ou Ubuntu : `sudo apt install libegl1 libgl1-mesa-dri`), ou joue dans un terminal avec `black-cat-arcade text`.
failure-display = l'écran ou son pilote ne répond plus. { $saved }
failure-saved = Ta partie est sauvegardée : relance le jeu pour la continuer.
failure-unsaved = Tes dernières parties ne sont peut-être pas sauvegardées.
failure-cause = La cause : { $cause }
failure-report = Un rapport est dans { $path }
failure-crash = oups, il y a eu un problème. { $saved } { $report }
copied = Copié, prêt à coller.
not-copied = Copie impossible : { $cause }.
nothing-to-paste = Il n'y a pas de texte à coller.
opened = Ouvert hors du jeu.
not-opened = Aucun programme n'ouvre { $target }
nothing-chosen = Aucun fichier choisi.
or-drop-file = { $status } Tu peux aussi en glisser un sur cette fenêtre.
screensaver-reason = Une partie est en cours
list = { $first }, { $next }
sentences = { $first }. { $next }

## What Number?

number-lit = Allumée
number-dim = Pâle
number-out = Éteinte
number-field = Ton essai
number-guess = Essayer
number-next = Autre nombre
number-hint-dpad = Flèches
number-hint-point-candle = sur une bougie pour deviner le nombre
number-hint-point-digits = sur tes chiffres, puis sur Essayer
number-hint-type = Tape un nombre, puis
number-hint-to-guess = pour essayer
number-hint-pick-candle = vise une bougie,
number-hint-guess = essaie
number-hint-pick-digits = tes chiffres, puis Essayer
number-help-hint = Après chaque essai raté, le fantôme te dit de quel côté chercher.
number-help-run = Trouve jusqu'à cinq nombres de suite. À égalité, qui fait moins d'essais gagne.
number-title = Quel nombre ?
number-classic = Normal
number-classic-blurb = Trouve un nombre de 1 à 20 en cinq essais.
number-little = 1 à 10
number-little-blurb = Trouve un nombre de 1 à 10, avec des points à compter.
number-help-range = Le fantôme cache un nombre de 1 à { $top }. Tu as { $guesses } essais pour le trouver.
number-help-candles = Chaque nombre est une bougie. Elle s'éteint si ça ne peut pas être le secret.
number-hard = Dur
number-hard-blurb = Trouve un nombre de 1 à 100 en sept essais.
number-help-bar = La barre rétrécit pour montrer où le secret peut être. Vise le milieu !
number-liar = Menteur
number-liar-blurb = De 1 à 20 en sept essais, mais le fantôme peut mentir une fois.
number-help-lie = Il peut mentir une fois par nombre ! Mais si tu trouves, il l'avoue.
number-help-dim = Si un indice l'écarte, la bougie pâlit. Au deuxième, elle s'éteint.
number-riddle = J'ai un nombre de { $low } à { $high }.
number-riddle-liar = J'ai un nombre de { $low } à { $high }. Je peux mentir 1 fois !
number-progress = Nombre { $place } sur { $all }
number-too-low = { $guess } est trop petit.
number-too-high = { $guess } est trop grand.
number-right = C'est { $guess } !
number-wrong = Ce n'est pas { $guess }.
number-warmer = { $guess } : plus chaud.
number-colder = { $guess } : plus froid.
number-riddle-odd = { $riddle } Il est impair.
number-riddle-even = { $riddle } Il est pair.
number-secret-out = Ce secret est déjà connu.
number-secret-hidden = Trouve d'abord ce nombre.
number-empty = Tu n'as rien tapé.
number-not-a-number = Ce n'est pas un nombre.
number-not-whole = Pas de virgule.
number-out-of-range = C'est hors limites.
number-tried = Tu as déjà essayé { $guess }.
number-refused = { $cause } Choisis un nombre de 1 à { $top }.
number-attempts = Essais restants
number-result-secret = Secret gardé
number-result-all = Bravo ! Les cinq !
number-result-found = Bravo ! C'était { $secret }
number-result-missed = Le nombre était { $secret }
number-found = Secrets trouvés
number-guesses = Essais en tout
number-lie = Il a menti à la réponse { $place }, quand tu as essayé { $guess }.
number-no-lie = Le fantôme n'a pas menti cette fois.
number-lucky = Essayer { $guess } était risqué, mais tu as eu de la chance !
number-gamble = Essayer { $guess } était risqué. { $safe } assurait la victoire.
number-skill = Chaque essai assurait ta victoire. Quel talent !
number-so-far = Jusqu'ici : { $answers }
number-range = De { $low } à { $high }
number-no-attempts = Plus d'essais. C'était { $secret }.
terminal-again = Play again? (y/n)
terminal-thanks = Thanks for playing!
terminal-prompt = Attempts left { $attempts }. Your guess:
number-coach-type = Vise le milieu : tape { $number }, puis
number-coach-keypad = Vise le milieu : { $number }, puis Essayer
number-coach-candle = sur le { $number }, au milieu
number-coach-pad = Va à la bougie du milieu, { $number }, et appuie sur

## Keys and buttons

action-up = Haut
action-down = Bas
action-left = Gauche
action-right = Droite
action-next = Bouton suivant
action-confirm = Valider
action-back = Retour
action-pause = Pause
binding-no-action = { $id } n'est pas une action ; il y a { $known }
binding-no-key = { $name } n'est pas une touche, comme H, KeyQ, ArrowUp ou Space
binding-no-button = { $name } n'est pas un bouton de manette, comme South, DPadUp ou Start
key-escape = Échap
key-enter = Entrée
key-numpad = Num { $key }
key-space = Espace
key-tab = Tab
key-backspace = Retour arr.
key-up = Haut
key-down = Bas
key-left = Gauche
key-right = Droite
pad-a = A
pad-b = B
pad-x = X
pad-y = Y
pad-cross = Croix
pad-circle = Rond
pad-square = Carré
pad-triangle = Triangle
pad-south = Sud
pad-east = Est
pad-west = Ouest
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
pad-up = Flèche haut
pad-down = Flèche bas
pad-left = Flèche gauche
pad-right = Flèche droite
pad-start = Start
pad-select = Select
controls-by-key = { $action }, clavier
controls-by-pad = { $action }, manette
controls-either = { $one } ou { $other }
controls-unset = Aucun
controls-everywhere = Partout
controls-reset-title = Rétablir ?
controls-reset-question = Toutes les touches et tous les boutons seront comme au début.
controls-reset = Rétablir
controls = Commandes
rebind-key = Quelle touche pour { $action } ?
rebind-button = Quel bouton pour { $action } ?
rebind-unchanged = { $action } : rien ne change.
rebind-needed = « { $other } » n'a que ça et en a besoin. { $action } : rien ne change.
rebind-set = { $action } : OK.
rebind-displaced = { $action } : c'est fait. C'était déjà pris, donc ça change aussi pour : { $others }.
controls-were-reset = Les commandes sont comme au début.
action-repeat = Répéter
action-leave = Quitter la salle

## Saved data

records-unreadable = Impossible de lire les données : { $cause }.
saving-works = Sauvegarde rétablie.
fault-gone = le fichier a disparu
fault-damaged = le fichier est abîmé
fault-in-use = le fichier est abîmé, et encore ouvert dans une autre copie du jeu
fault-newer = le fichier vient d'une version plus récente du jeu
fault-full = le disque est plein
fault-read-only = le dossier ou le fichier est en lecture seule
fault-busy = un autre programme utilise le fichier
store-trouble = Échec de sauvegarde dans { $path } : { $cause }.
fault-cannot-open = le fichier ne s'ouvre pas, peut-être faute d'autorisation
fault-disk-error = le disque signale une erreur, il est peut-être plein
fault-in-the-way = un fichier prend la place du dossier
store-bad-rows = Des données de { $path } n'ont pas de sens et sont ignorées.
name-empty = Un nom doit avoir au moins un caractère.
name-control = Pas de tabulation, de saut de ligne ni de caractère de contrôle dans un nom.
name-long = Un nom a { $most } caractères au plus, et celui-ci en a { $length }.
name-accents = Ce nom a trop d'accents ou de symboles liés.
player-number = Joueur { $number }
name-taken = Quelqu'un s'appelle déjà { $name }.
players-unreadable = Impossible de lire les profils : { $cause }.
store-damaged = { $path } était abîmé, et a été mis de côté sous { $kept }.
store-missing = { $path } avait disparu.
store-restored = La dernière copie de secours ({ $time }) a été rétablie.
store-afresh = Il n'y avait pas de copie de secours : tout repart de zéro.
store-newer = { $path } vient d'une version plus récente du jeu, et reste intact. Tu peux jouer, mais cette version ne peut pas sauvegarder.
store-backup-failed = Pas de copie de secours de { $path } : { $cause }.
fault-crashed = ça a planté
store-replaced = { $path } a été remplacé hors du jeu. Le nouveau fichier est utilisé.

## The Witching Hour

calendar-unfinished = Pas finie
previous-month = Mois précédent
next-month = Mois suivant
calendar-played = Nuits jouées ce mois-ci : { $nights }
calendar = Calendrier
night-next = La suite
night-see = Voir la nuit
night-next-player = Au suivant
night-next-player-about = Qui joue maintenant les parties de cette nuit ?
night-shared = { arcade-title }, { night-title }, { $date } : { $total }
night-shared-slowed = { night-shared }, vitesse { $speed } %
night-unplayed = pas jouée
night-leg = { $round } : { $points }
night-total = Ta nuit : { $points }
night-about = Trois courtes manches, les mêmes pour tous ce soir. Un seul essai compte.
night-play = Jouer
night-copy = Copier score
night-last = Hier soir
night-title = L'Heure hantée
night-slowed-board = Classement, vitesse { $speed } %
night-watch = Voir jouer { $name } : { $game }
night-row = { $rank }. { $name }, { $points }

## Other screens

cancel = Annuler
credits-link = { $licence }. Ouvre { $address }
credits-own = { arcade-title } { $version }. Code, images et musique originaux, sous licence { $licence }. Chaque ligne ci-dessous s'ouvre dans ton navigateur.
credits-translations = Les traductions sont faites par une IA, pas encore relues par des natifs.
credits-home = Site web
credits-source = Code source
credits-fonts = Polices
credits-libraries = Modules
credits = Crédits
feedback-about = Ton texte est sauvegardé dans un fichier, avec la version du jeu, ton système et ta dernière partie. Rien n'est envoyé.
feedback-bug = Noter un bug
feedback-bug-title = Bug signalé
feedback-idea = Noter une idée
feedback-idea-title = Idée
feedback-folder = Voir dossier
feedback-online = Signaler en ligne
saved-as = Sauvegardé : { $path }
feedback = Ton avis
feedback-empty = Écris d'abord un mot.
not-saved-in = Sauvegarde impossible dans { $folder } : { $cause }.
feedback-saved = C'est noté. Merci !
keyboard-pages =
    abc 1234567890abcdefghijklmnopqrstuvwxyzàâçéèêëîïô-'.,
    ùœñ ùûüÿæœáãäåìíñòóõöøúýßčćłńřšşžğı
    абв абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґўјљ
    ?!+ ?!+=:;()/&@#%*_"<>[]
keyboard-capitals = Maj
keyboard-other = Autres lettres
erase = Gommer
keyboard-paste = Coller
previous-game = Jeu précédent
next-game = Jeu suivant
previous-mode = Mode précédent
next-mode = Mode suivant
leaderboard-fresh-only = Les parties avec code et l'Heure hantée ne sont pas ici : on peut les connaître d'avance.
leaderboard-unreadable = Impossible de lire le classement : { $cause }.
leaderboard-empty = Aucune partie classée. Va réveiller le chat !
leaderboard-speed = Vitesse { $speed } %
leaderboard-rules = Règles { $version }
earlier-rules = Cette partie suit une ancienne version des règles.
leaderboard-everyone = Tous
leaderboard-own = Moi
leaderboard = Classement
leaderboard-row = { $rank }. { $name }, { $score }, { $date }
leaderboard-watch = Revoir cette partie
leaderboard-rounds = Parties
leaderboard-average = Moyenne récente
leaderboard-recent = Derniers scores, dans l'ordre : { $scores }
menu-play = Joue !
menu-best = Record { $score }
continue = Continuer
menu-continue = Continuer : { $round }
menu-to-play = pour jouer
menu-pick = sur un jeu
menu-playing-as = Profil : { $name }
quit = Sortir
code-title = Code de défi
more-code = Entrer un code
more-code-about = Joue la partie d'un proche, et bats son score.
replays-title = Replays
more-replays-about = Revois une partie sauvegardée.
more-feedback-about = Note un bug ou une idée.
more-credits-about = Polices, modules et licences.
more-porch-about = Laisse les jeux aux visiteurs.
porch = Mode visiteurs
porch-visitors = Chaque visiteur choisit une tête, joue un peu et entre au tableau du soir.
porch-apart = Personne ne peut voir ni changer tes joueurs, tes records ou tes réglages.
porch-way-out = Pour sortir, maintiens le cadenas trois secondes et résous un calcul.
porch-pick-face = Choisis une tête
porch-turn-ends = Secondes restantes : { $seconds }
porch-place = Ce soir, { $rank } rang sur { $players }
porch-next = Au suivant
porch-board = Tableau du soir
porch-board-empty = Personne n'a encore joué. À toi !
porch-row = { $rank }. { $name }, { $score }
porch-press = Appuie pour jouer
porch-owner = Pour les adultes
porch-hold = Maintiens trois secondes.
porch-wait = Reste ici trois secondes.
porch-sum = Combien font { $first } fois { $second }, plus { $hundreds } ?
porch-six-to-nine = six, sept, huit, neuf
porch-two-to-five-hundred = deux cents, trois cents, quatre cents, cinq cents
porch-answer = Réponse
porch-erase = Effacer
porch-wrong = Ce n'est pas la réponse.
porch-show-sound = Son quand personne ne joue
porch-clear = Vider le tableau
porch-clear-question = Les noms et les scores de tous les visiteurs seront effacés.
porch-clear-yes = Vider
porch-cleared = Le tableau est vide.
porch-leave = Quitter le mode visiteurs
face-cat-visitors = Chat rapide, Chat drôle, Chat agile, Chat magique, Chat rusé, Chat vif
face-pumpkin-visitors = Citrouille rapide, Citrouille drôle, Citrouille agile, Citrouille magique, Citrouille rusée, Citrouille vive
face-ghost-visitors = Fantôme rapide, Fantôme drôle, Fantôme agile, Fantôme magique, Fantôme rusé, Fantôme vif
face-witch-visitors = Sorcière rapide, Sorcière drôle, Sorcière agile, Sorcière magique, Sorcière rusée, Sorcière vive
face-vampire-visitors = Vampire rapide, Vampire drôle, Vampire agile, Vampire magique, Vampire rusé, Vampire vif
face-mummy-visitors = Momie rapide, Momie drôle, Momie agile, Momie magique, Momie rusée, Momie vive
face-skull-visitors = Crâne rapide, Crâne drôle, Crâne agile, Crâne magique, Crâne rusé, Crâne vif
face-bat-visitors = Pipistrelle rapide, Pipistrelle drôle, Pipistrelle agile, Pipistrelle magique, Pipistrelle rusée, Pipistrelle vive
face-owl-visitors = Hibou rapide, Hibou drôle, Hibou agile, Hibou magique, Hibou rusé, Hibou vif
face-wolf-visitors = Loup rapide, Loup drôle, Loup agile, Loup magique, Loup rusé, Loup vif
face-frog-visitors = Grenouille rapide, Grenouille drôle, Grenouille agile, Grenouille magique, Grenouille rusée, Grenouille vive
face-monster-visitors = Monstre rapide, Monstre drôle, Monstre agile, Monstre magique, Monstre rusé, Monstre vif
more = Plus
quit-title = Sortir ?
quit-question = La sauvegarde échoue : si tu sors, tu perds { $rounds } { $rounds ->
        [one] partie
       *[other] parties
    }. Tant qu'il est ouvert, le jeu essaie encore.
quit-anyway = Oui, sortir
replays-entry = { $player }, { $mode }, { $score }
replays-unreadable = Impossible de lire les replays : { $cause }.
replays-none = Pas encore de replay. Pour en garder un après une partie : Détails, puis Partager.
replays-choose = Ouvrir fichier
rules-pointer = Souris ou doigt
rules-keyboard = Clavier
rules-gamepad = Manette
rules-pause = pause
rules-controls = { $device } : { $controls }
rules = Règles
share-about = Avec ce code, tes amis jouent la même partie et tentent de battre ton score de { $score }.
share-code = Code { $code }
share-where = Ils le tapent dans Plus, au menu.
share-copy = Copier code
share-save = Sauver replay
share = Partager
share-refused = Pas de replay possible pour cette partie : { $cause }.
done = OK
entry-full = Il y a de la place pour { $most } caractères.
wardrobe-own-cat = Ton chat
wardrobe = Vestiaire
wardrobe-wear = Choisir
wardrobe-worn = En place
wardrobe-detail = { $task }. { $state }
wardrobe-put-on = { $reward } : en place.
wardrobe-taken-off = { $reward } : au vestiaire.
wardrobe-locked = Pour l'avoir : { $task }.
watch-again = Revoir
watch-by = { $player } : { $score }
watch-double = Vitesse ×2
watch-skip = Avancer
watch-save = Sauver
watch-gone = il n'est plus sauvegardé

## Playing a round

watch = Revoir
details-modes = Modes
details = Détails
details-board = classement
details-slowed-board = classement en vitesse { $speed } %
details-alone = Au { $own } rang de tes parties. Il n'y a que ton nom au { $board }.
details-placed = { $rank } rang sur { $players } au { $board }, et { $own } rang de tes parties.
details-challenge = Notée, mais pas classée : elle vient d'un code.
details-night = Notée, mais pas classée : la nuit a son propre classement.
details-seeded = Notée, mais pas classée : tirage choisi.
details-unranked = Notée, mais pas classée.
score = Score
best = Record
to-beat = À battre
time = Temps
hud-replay = Replay
practice = Exercice
hud-slowed = Vitesse { $speed } %
hud-mode = Mode
hud-seeded = Fixé
hud-challenge = Défi
tonight = Ce soir
lobby-challenge = Un défi : peux-tu battre { $score } ?
lobby-night = { night-title } : ton seul vrai essai
lobby-practice = { night-title } : exercice
start = Jouer
pause = Pause
hint-saving-fails = Pas de sauvegarde : { $cause }.
hint-notice = Un message ! Fais pause pour le lire.
menu = Menu
reset-title = Refaire ?
reset-question = Tu perdrais ton nouveau record de { $score }. Avec Arrêter, tu le gardes.
reset = Refaire
pause-menu-night = Ton essai t'attend.
pause-menu-host = La partie t'attendra.
stop-title = Arrêter ?
stop-question = Ce sera fini pour de bon. Si tu sors par Menu, la partie t'attend.
replace-title = Abandonner l'autre partie ?
replace-question = { $round } t'attend, avec un score de { $score }. Une nouvelle partie y met fin pour de bon.
replace-no = La garder
replace-yes = Recommencer
pause-menu-about = Finit la partie, et elle compte.
resume = Reprise
pause-resume-about = Retour au jeu.
stop = Arrêter
pause-stop-about = Finir ici et voir ton résultat.
pause-reset-about = Repartir de zéro, sans rien noter.
pause-rules-about = Comment jouer.
pause-settings-about = Son, image et commandes.
paused = Pause
result-unlocked = Débloqué : { $reward }
result-lead = Écart { $points }
play-again = Rejouer
result-challenge-won = Tu as battu le défi de { $score } !
result-challenge-tied = Tu as égalé le défi de { $score }.
result-challenge-lost = Le score à battre était { $score }.
result-night = +{ $points }, { $total } en tout
result-practice = { points } en exercice.
result-new-best = Record !
result-best = Ton record : { $score }.
result-win-for-medal = Gagne pour avoir une médaille !
result-next-medal = Médaille suivante : encore { $more } !
result-wear = Choisir
players-remove-title = Retirer ?
players-remove-question = { $name }, ses parties et ses progrès disparaîtront pour de bon.
players-remove = Retirer
players-add = Créer
players-new = Autre profil
players-rename = Renommer
players-new-name = Autre nom
players = Profils
players-about = Qui joue ? Chaque profil a ses propres records.
little-question = { $name } est en bas âge ?
little-no = Sait lire
little-yes = Tout-petit
little-about = Un tout-petit a une vitesse douce, la Patte amie et des jeux plus simples.
grown-ups-sum = Pour les grands : { $first } fois { $second } ?
grown-ups-wrong = Ce n'est pas la réponse. Demande à un grand !
players-evenings = Soirées jeux : { $played } { $played ->
        [one] jouée
       *[other] jouées
    }, { $won } { $won ->
        [one] gagnée
       *[other] gagnées
    }.
players-playing = C'est { $name } qui joue.
finish = Finir
game-and-mode = { $game } · { $mode }
medal-bronze = Médaille de bronze
medal-silver = Médaille d'argent
medal-gold = Médaille d'or
round-taken = Cette partie se joue dans une autre fenêtre, ou s'y est terminée.
round-unplayable = Cette partie ne peut pas continuer dans cette version. Son score est conservé.
night-tried-elsewhere = C'est un exercice : l'essai du soir a commencé dans une autre fenêtre.
points-won = +{ $points }
replay-refused = Impossible de voir ce replay : { $cause }.
lobby-repeat = répète où en est la partie

## Settings

setting-language = Langue
language-system = Celle de l'ordinateur
setting-sound = Son
setting-music = Musique
setting-effects = Effets
setting-mute = Muet
setting-picture = Image
setting-full-screen = Plein écran
setting-text-size = Taille texte
setting-plain-font = Police simple
setting-high-contrast = Contraste fort
setting-reduced-motion = Moins animé
setting-pad = Manette
setting-play = Jeu
setting-own = Seulement pour { $name }.
setting-scan-pace = Temps balayage
seconds-and-tenths = { $seconds },{ $tenths } s
setting-game-speed = Vitesse
setting-step-aim = Viser pas à pas
setting-one-switch = Balayage à un bouton
setting-swap = Inverser les boutons Sud et Est
setting-rumble = Vibreur
settings = Réglages

## Codes and replay files

code-too-long = C'est bien trop long pour un code, qui a { $length } lettres et chiffres.
code-stranger = Un code n'a que des lettres et des chiffres, pas de { $character }.
code-length = Un code a { $length } lettres et chiffres, et celui-ci en a { $found }.
code-mistyped = Il y a une faute de frappe dans ce code. Vérifie chaque lettre.
code-other-version = Ce code vient d'une autre version du jeu, avec d'autres modes ou règles.
no-such-file = le fichier est introuvable
replay-other-file = ce n'est pas un replay de Black Cat Arcade
replay-damaged = il est abîmé, ou ce n'est pas un replay ({ $cause })
replay-newer = il vient d'une version plus récente du jeu
replay-too-large = il dépasse la limite de 1 Mio
replay-too-long = il dépasse la limite de { $most } coups
replay-out-of-order = il est abîmé : le coup { $step } n'est pas dans l'ordre
replay-against-rules = il est abîmé : le coup { $step } est interdit
replay-wrong-score = il annonce un score de { $claimed }, mais ses coups donnent { $actual }
replay-no-mode = cette version n'a pas de mode { $mode }
replay-no-version = cette version n'a jamais existé
replay-speed = la vitesse { $speed } n'est pas entre 50 et 100
replay-endless = sa partie est sans fin

## The settings file

settings-heading = Réglages de Black Cat Arcade. Tes commentaires sont conservés.
settings-mistake = { $path }, { $problem }. Corrige cela pour que les réglages soient sauvegardés.
settings-remark = { $path }, { $problem }.
file-unreadable = Impossible de lire { $path } : { $cause }.
settings-unsaved = Réglages non sauvegardés dans { $path } : { $cause }.
fault-not-a-file = ce n'est pas un fichier
settings-too-large = il dépasse { $kilobytes } Ko
settings-range = un nombre entier de { $least } à { $most }
settings-range-in-steps = un nombre entier de { $least } à { $most }, par pas de { $step }
settings-line = ligne { $line } : { $cause }
settings-syntax = `{ $written }` est illisible : { $cause }
settings-twice = { $name } figure deux fois
settings-wrong-value = { $name } doit être { $allowed }, pas { $found }
settings-not-a-table = { $name } doit être une table, titrée [{ $name }]
settings-unknown = le réglage { $name } n'existe pas, il est donc ignoré
settings-misplaced = { $name } doit être avant le premier titre [table]
settings-not-names = { $name } doit être une liste de noms entre guillemets, pas { $found }
settings-true-or-false = true ou false

## Moving house

moving = Déménager
more-moving-about = Emporte toutes les parties sur un autre ordinateur.
more-packs-about = Ajoute des looks au vestiaire.
moving-about = Exporter met profils, parties, tickets et looks dans un fichier. Importe-le sur l'autre ordinateur : tout s'ajoute, rien ne se perd.
moving-files = Données Black Cat Arcade
export = Exporter
export-done = Tout est sauvegardé dans { $path }
export-exists = { $path } existe déjà. Choisis un autre nom.
export-failed = Impossible d'écrire { $path } : { $cause }.
import = Importer
import-title = Importer ?
import-checking = Lecture du fichier…
import-nothing = Rien de nouveau dans ce fichier.
import-adds = Cela ajoute { $players ->
        [one] { $players } profil
       *[other] { $players } profils
    }, { $rounds ->
        [one] { $rounds } partie
       *[other] { $rounds } parties
    } et { $choices } choix, comme des noms et des looks.
import-apart = { $name } du fichier n'est pas { $name } d'ici, et s'appellera { $given }.
import-same-person = { $name } du fichier est { $name } d'ici
import-joins = { $name } in that file is taken for { $name } here, so the two become one. To stop that, add --keep-apart and the name.
import-ask-join = Is { $name } in that file the same person as { $name } here? (y/n)
import-ask = Go on? (y/n)
import-progress = Import : { $percent } %
import-done = Importé.
import-cancelled = Rien n'a été changé.
import-wrong-file = { $path } est abîmé, ou ne vient pas de Black Cat Arcade. { import-cancelled }
import-unreadable = Impossible d'importer { $path } : { $cause }. { import-cancelled }
import-unsaved = Impossible d'importer { $path }, car la sauvegarde échoue ici : { $cause }. { import-cancelled }

## Faces and turns

face = Ta tête
face-offer = Mon nom et ma tête
face-cat = Chat
face-pumpkin = Citrouille
face-ghost = Fantôme
face-witch = Sorcière
face-vampire = Vampire
face-mummy = Momie
face-skull = Crâne
face-bat = Chauve-souris
face-owl = Hibou
face-wolf = Loup
face-frog = Grenouille
face-monster = Monstre
colour-orange = Orange
colour-yellow = Jaune
colour-green = Vert
colour-teal = Turquoise
colour-blue = Bleu
colour-purple = Violet
colour-pink = Rose
colour-red = Rouge
your-turn = À ton tour
your-turn-about = Qui joue la même partie ensuite ?
your-turn-lobby = { $name }, peux-tu battre { $rival }, qui a fait { $score } ?
your-turn-winner = { $name } gagne !
your-turn-draw = Égalité !
pick-new = Autre profil
guest-title = 2e place
guest-about = Qui joue contre toi ? Une manette ou un clavier par personne, ou partagez.
guest-button = Contre { $name }
not-your-turn = Ce n'est pas ton tour.
household = Famille
household-medals = Médailles et soirées gagnées
household-player = { $name } : { $gold } en or, { $silver } en argent, { $bronze } en bronze
household-record = { $mode } : { $name }, { $score }
household-nobody = Personne
result-record-taken = Tu as pris le record à { $name } !

## Tickets and prizes

tickets = { $count ->
        [one] { $count } ticket
       *[other] { $count } tickets
    }
result-tickets = Tu gagnes { tickets }.
counter-in-hand = Tu as { tickets }.
counter-ask-title = Prendre ?
counter-ask = { $reward }, pour { tickets }.
counter-buy = Prendre
counter-unsaved = Tu ne peux rien prendre tant que la sauvegarde échoue : { $cause }.
counter-short = { $reward } : encore { tickets }. Chaque partie en donne !
reward-hat-party = Cotillon
reward-flame-heart = Flamme cœur
reward-back-sweets = Cartes bonbons
reward-paw-candy = Patte sucrée
reward-hat-sailor = Béret marin
reward-hat-toadstool = Champignon
reward-paw-mummy = Patte momie
reward-hat-ice-cream = Glace renversée
reward-back-big-top = Cartes cirque
reward-flame-ghost = Feu follet
reward-hat-jester = Bonnet de fou
reward-paw-patchwork = Patte monstre
reward-hat-cauldron = Chaudron
reward-back-lighthouse = Cartes phare
reward-hat-pirate = Tricorne
reward-flame-sparkler = Étincelle
reward-paw-crab = Pince crabe
reward-hat-seagull = Nid de mouette
reward-back-wheel = Cartes grande roue
reward-hat-octopus = Pieuvre
reward-flame-rainbow = Flamme irisée
reward-back-ship = Cartes bateau hanté
reward-paw-dragon = Patte dragon
reward-hat-carousel = Manège
night-grade = { $stars ->
        [1] Chaton
        [2] Rôdeur
        [3] Chat de nuit
       *[other] Chat sorcier
    }
night-grade-spoken = { night-grade }, { $stars } { $stars ->
        [one] étoile
       *[other] étoiles
    } sur { $most }
night-prize = Gain : { tickets }
night-streak = { $nights ->
        [one] { $nights } nuit de suite
       *[other] { $nights } nuits de suite
    }
night-countdown = Prochaine nuit dans { $hours } h { $minutes } min.
night-missed = Tu as manqué cette nuit, mais tu peux la jouer pour t'exercer.
calendar-missed = Manquée. Joue-la pour t'exercer.

## Prize packs

packs = Packs de lots
packs-about = Un pack ajoute des looks au vestiaire. Appuie sur Ajouter pour choisir son zip.
pack-add = Ajouter
pack-entry = { $name } : { $looks ->
        [one] { $looks } look
       *[other] { $looks } looks
    }
pack-remove-question = Personne ne pourra porter les looks de { $name } sans remettre ce pack. Aucun record n'est perdu.
pack-installed = Ajouté – { pack-entry }.
pack-removed = Le pack a été retiré.
pack-unknown = Aucun pack installé n'a l'id { $id }.
pack-unwritable = Impossible de modifier { $path } : { $cause }.
pack-stray = { $path } n'est pas installé. Sors-le de ce dossier, puis ajoute-le comme pack.
pack-unusable-notice = { $refusal } Tu peux le retirer dans { more } > { packs }.
pack-unusable = { $id } : inutilisable
pack-unusable-question = Le pack { $id } est inutilisable. Si tu le retires, aucun record n'est perdu.
pack-refused = { $path } n'est pas un pack valide : { $cause }.
pack-unreadable = il est illisible ({ $cause }). Vérifie que tu as le droit de l'ouvrir
pack-folder = c'est un dossier. Fais-en un zip, puis ajoute ce zip
pack-not-zip = ce n'est pas un zip, ou il est abîmé. Télécharge-le de nouveau, ou compresse son dossier en .zip
pack-too-large = il dépasse { $megabytes } Mio une fois extrait, ou { $files } fichiers. Retire les fichiers qui ne servent pas
pack-password = il a un mot de passe. Refais le zip sans mot de passe
pack-compression = sa compression est inhabituelle. Refais le zip avec la méthode ordinaire, Deflate
pack-damaged = son fichier { $file } est abîmé. Télécharge-le de nouveau, ou refais le zip
pack-outside = le chemin { $file } sort de son dossier. Garde tous les fichiers dans le dossier de pack.toml
pack-no-manifest = il n'a pas de pack.toml. Mets-le à côté des images, puis refais le zip
pack-many-manifests = il a plusieurs pack.toml. Fais un zip par pack
pack-misnamed = il a { $file } au lieu de pack.toml. Renomme ce fichier pack.toml, sans rien après
pack-nested = il contient un autre zip, { $file }. Sors-le, et ajoute plutôt celui-là
pack-encoding = pack.toml n'est pas en UTF-8. Ouvre-le dans un éditeur de texte, et enregistre-le en UTF-8
pack-manifest = pack.toml, ligne { $line } : { $cause }
pack-syntax = `{ $written }` est illisible. Écris le texte entre guillemets droits, comme name = "Bonnet", et les nombres comme price = 80
pack-backslash = écris / à la place de la barre inversée, comme dans "img/bonnet.png"
pack-odd-space = elle contient une espace spéciale, comme le texte copié d'un site. Retape les espaces de cette ligne
pack-repeated = `{ $written }` définit une chose pour la deuxième fois. Supprime cette ligne, ou commence un autre look au-dessus avec [[looks]]
pack-unknown-field = pas de champ « { $field } ». Supprime-le, ou choisis parmi { $fields }
pack-no-field = il manque { $field } dans la partie qui commence ici. Ajoute sa ligne
pack-not-text = mets la valeur de { $field } entre guillemets droits
pack-newer = il faut une version plus récente du jeu. Mets le jeu à jour
pack-format = son format doit être 1. Commence pack.toml par la ligne format = 1
pack-looks = il doit avoir de 1 à { $most } looks. Commence chacun par la ligne [[looks]]
pack-id = l'id « { $id } » doit avoir de 1 à { $most } minuscules, chiffres ou tirets
pack-name = le nom « { $name } » doit avoir de 1 à { $most } lettres sur une ligne
pack-slot = pas d'emplacement « { $slot } », seulement { $slots }
pack-twice = deux looks ont l'id « { $id } ». Change l'un des deux
pack-price = le prix de « { $id } » doit être un nombre entier de 1 à { $most }, écrit comme price = 80
pack-no-picture = il manque l'image { $file }. Mets-la dans le zip, ou corrige son nom dans pack.toml
pack-code-page = l'image { $file } est introuvable, car le zip écrit ses noms dans un ancien encodage. Renomme-la avec seulement des lettres de a à z et des chiffres, dans pack.toml aussi
pack-not-png = { $file } n'est pas un PNG, ou est abîmé. Enregistre-le de nouveau en PNG
pack-size = { $file } fait { $found } pixels au lieu de { $wanted }. Change sa taille

## Party Night

party-title = Soirée jeux
party-signboard = SOIRÉE/JEUX
party-evening = Soirée
party-blurb = De deux à quatre, sur le même canapé.
party-to-join = pour jouer
party-help-join = Pour avoir une place, appuie sur un bouton de manette, une lettre, une flèche ou le pavé numérique, ou clique à côté des places.
party-help-sweets = Une manche donne 5, 3, 2 et 1 bonbons selon le rang, et la dernière compte double. Une étoile gagnée ensemble vaut un bonbon chacun. Qui ferme la marche choisit le jeu suivant.
party-help-pass = S'il manque des appareils, vous vous en passez un, à tour de rôle. Les jeux où chacun doit avoir le sien sont écartés.
party-rounds = { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }
party-advice-nobody = Appuie pour prendre une place.
party-advice-alone = Les amis, appuyez pour jouer ! Ou commence, et affronte l'ordinateur.
party-advice-join = Appuie pour jouer. Choisis une place pour la modifier.
party-advice-pass = Vous vous passerez un appareil. Si tu as le tien, appuie dessus !
party-advice-full = Tout le monde est là. Choisis une place à modifier.
party-empty = Libre
party-joined = { $name } entre en jeu : { $device }.
party-who = Qui joue ici ?
party-advice-pick = Choisis qui tu es avec gauche et droite, puis valide.
party-advice-needs-devices = Ce jeu demande un appareil par personne.
party-some-need-devices = Les jeux grisés demandent un appareil par personne.
party-one-game = Un jeu
party-kind-alone = Chacun pour soi
party-kind-sides = En équipes
party-kind-together = Ensemble
party-against = contre
party-practice = Essaie !
party-arrow-keys = Flèches
party-not-that = Impossible pour l'instant.
party-nudge = Tout le monde attend { $name }.
party-pass-over = Continuer sans { $name }
party-pick = { $name } choisit le jeu.
party-take-seat = Pour changer de place, appuie sur ton nom avec l'appareil que tu tiens.
party-stars = Étoiles : { $stars }
party-stars-of = Étoiles : { $stars } sur { $all }
party-star-won = Vous gagnez une étoile !
party-pad = Manette
party-letters = Lettres
party-arrows = Flèches et pavé
party-pointer = Pointeur
party-passes = Passe l'appareil
party-guest = Pote
party-weak = Tic-Tac
party-middling = Rouage
party-strong = Vroum
party-strength = { $level ->
        [0] Gentil
        [1] Moyen
       *[other] Malin
    }
party-people = Humains
party-computers = Ordinateur
party-vacate = Libérer
party-helping = Patte amie
party-helping-about = Pour aider les plus jeunes ou les moins rapides.
party-round = Manche { $round } sur { $rounds }
party-last-round = La dernière manche compte double !
party-ready = OK
party-not-ready = En attente
party-everyone-ready = Appuyez tous pour commencer
party-turn = À toi de jouer : { $seat }.
party-round-over = La manche est finie.
party-standings = Classement
party-sweets = { $sweets ->
        [one] { $sweets } bonbon
       *[other] { $sweets } bonbons
    }
party-haul = Manche : { points }, +{ $sweets }
party-lost = { $seat } n'a plus d'appareil. Appuie sur un appareil libre pour prendre cette place.
party-lost-pass = En partager un
party-lost-leave = Quitter le jeu
party-over = La soirée est finie
party-shared-win = Ex æquo !
party-rematch = Revanche
party-change = Autres places
award-quickest-paw = Patte éclair
award-quickest-paw-for = Un chat en { $value } ms.
award-surest-paw = Patte sûre
award-surest-paw-for = { $value ->
        [one] { $value } chat, aucun raté.
       *[other] { $value } chats, aucun raté.
    }
award-sharp-nose = Fin limier
award-sharp-nose-for = { $value ->
        [one] { $value } chat déniché.
       *[other] { $value } chats dénichés.
    }
award-sly-cat = Chat rusé
award-sly-cat-for = A filé { $value } fois.
award-strong-paw = Patte de fer
award-strong-paw-for = { $value ->
        [one] { $value } gros chat retenu.
       *[other] { $value } gros chats retenus.
    }
award-watchful = Garde fidèle
award-watchful-for = { $value ->
        [one] { $value } chat attrapé.
       *[other] { $value } chats attrapés.
    }
award-mighty-tug = Gros bras
award-mighty-tug-for = A tiré le balai { $value } fois.
award-top-step = Au sommet
award-top-step-for = { $value ->
        [one] { $value } escalier terminé.
       *[other] { $value } escaliers terminés.
    }
award-stair-builder = As des marches
award-stair-builder-for = { $value ->
        [one] { $value } carte posée.
       *[other] { $value } cartes posées.
    }
award-bat-counter = Yeux de lynx
award-bat-counter-for = { $value ->
        [one] { $value } vol bien compté.
       *[other] { $value } vols bien comptés.
    }
award-ghost-catcher = Chasse-fantôme
award-ghost-catcher-for = { $value ->
        [one] { $value } fantôme trouvé.
       *[other] { $value } fantômes trouvés.
    }
award-cat-tagger = Touche-chats
award-cat-tagger-for = { $value ->
        [one] { $value } chat touché.
       *[other] { $value } chats touchés.
    }
award-boldest-call = Pari fou
award-boldest-call-for = { $value } % de chances !
award-biggest-pot = Plus gros pot
award-biggest-pot-for = A gardé { $value } d'un coup.
award-card-reader = As des cartes
award-card-reader-for = { $value ->
        [one] { $value } bon pari.
       *[other] { $value } bons paris.
    }
award-narrowest-escape = À un poil près
award-narrowest-escape-for = { $value ->
        [one] Ouf ! Il restait { $value } bougie.
       *[other] Ouf ! Il restait { $value } bougies.
    }
award-curse-dodger = Trompe-sort
award-curse-dodger-for = { $value ->
        [one] { $value } essai réussi.
       *[other] { $value } essais réussis.
    }
award-good-sport = Fair-play
award-good-sport-for = { $value ->
        [one] { $value } manche jouée.
       *[other] { $value } manches jouées.
    }
scramble-title = Chat-hut
scramble-blurb = Un point par chat touché. Un de plus pour la patte la plus rapide !
scramble-help = Patte amie : les chats t'attendent, et valent plus tant que tu es derrière.
scramble-aim = Vise
scramble-go = Hop !
scramble-handover = { $name }, à toi !
scramble-cats-left = Chats : { $count }
coven-title = Sabbat
coven-blurb = Parie plus ou moins pour remplir ton pot, et garde-le avant qu'un pari raté le vide. Si ton pari est le seul bon, il compte triple !
coven-help = Patte amie : si tu rates, tu gardes la moitié de ton pot.
coven-row = Série { $row }/{ $rows }
coven-ask-all = Choisissez en secret !
coven-card = { $number }/{ $all }
coven-aside = +1 ?
coven-ask-one = { $name } : plus, moins ou garder ?
coven-forgiven = { $call } : raté, mais pardonné.
coven-alone = +{ $points } !!
coven-wrong = Raté
coven-saved = Ouf !
coven-in = En jeu
coven-out = Dehors
cursed-title = Maudit
cursed-blurb = À ton tour, choisis une bougie : le fantôme éteint toutes celles d'un côté. Évite le nombre maudit, sinon tous les autres marquent !
cursed-help = Patte amie : si tu es derrière, tu peux passer. À la dernière bougie, c'est automatique.
hunt-ghost = Fantôme { $number }/{ $all }
hide-title = Cache-cache
hide-blurb = Chacun son tour, on est le chat et on choisit un trou en secret. Les autres en bouchent un. Échappe-leur et prends les bonbons du trou. Trouve le chat et gagnes-en deux !
hide-help = Patte amie : si tu es derrière, tu gardes un bonbon même si on te trouve.
hide-turns-left = Reste { $count }
hide-hiding = { $name }, cache-toi dans un trou !
hide-close-eyes = { $name } se cache. Les autres, fermez les yeux !
hide-done = Ça y est ! Ouvrez les yeux
hide-seek = Où est { $name } ? Bouche un trou !
hide-found = Je te tiens, { $name } !
hide-unfound = { $name } prend les bonbons !
watch-party-title = Ronde de nuit
watch-party-blurb = Attrapez les chats ensemble pour des étoiles. Le chat qui a ta tête t'est réservé. Un gros chat ? Deux pattes !
watch-party-help = Patte amie : tes chats et les gros attendent plus longtemps.
watch-party-caught = Chats : { $caught } sur { $cats }
watch-party-collared = Chat pour { $name }
watch-party-fat = Gros chat
tug-title = Tire-balai
tug-blurb = Pour tirer le balai, bondis avant les autres sur une carte plus haute ou plus basse que celle de gauche, selon la flèche. Une erreur coûte un pas. Cinq pas, et c'est gagné !
tug-help = Patte amie : tu bondis avec un temps d'avance.
tug-pounce = Bondir
tug-calls-left = Reste { $count }
tug-higher = Au-dessus : { $card } !
tug-lower = En dessous : { $card } !
tug-right = { $name } tire !
tug-wrong = Mauvaise carte, { $name } !
tug-nobody = Le balai ne bouge pas.
tug-level = Le balai est au milieu.
tug-lead = Avance de { $steps } : { $names }.
stairs-title = L'escalier
stairs-blurb = À tour de rôle, posez la carte sur une marche libre, de l'as en bas au roi en haut. Remplissez l'escalier pour gagner des étoiles. Une carte sans place coûte une vie.
stairs-help = Patte amie : seules les bonnes marches s'allument.
stairs-step = Marche { $number }
stairs-fits = La carte peut aller ici
stairs-does-not-fit = La carte ne va pas ici
stairs-number = Étage { $number }/{ $all }
stairs-laid = Posé { $laid }/{ $needed }
stairs-ask = { $name }, choisis une marche : { $card }.
stairs-no-room = Pas de place : { $card } ! Une vie en moins.
stairs-full = Vous êtes au sommet !
stairs-fallen = Plus de vies pour cet escalier.
bats-title = Compte en vol
bats-blurb = Compte les chauves-souris qui passent, pas les fantômes. Puis choisis la bougie de ce nombre. Le compte exact vaut deux points.
bats-help = Patte amie : à un près, ton compte est bon.
bats-flight = Vol { $number }/{ $all }
bats-count = Compte les chauves-souris !
bats-not-ghosts = Compte les chauves-souris, pas les fantômes !
bats-ask = Combien ? Choisis une bougie.
bats-answer = { $count ->
        [one] Il y avait { $count } chauve-souris !
       *[other] Il y avait { $count } chauves-souris !
    }
bats-result = a choisi { $count }, +{ $points }
hunt-title = Piège à fantôme
hunt-blurb = Le fantôme est derrière une bougie. Choisissez tous en même temps : seule la zone où il se cache reste allumée. Dispersez-vous pour le trouver avant d'épuiser vos essais !
hunt-help = Patte amie : ton choix teste aussi les bougies voisines.
hunt-volleys-left = Reste { $count }
hunt-ask = Je suis entre { $low } et { $high }. Dispersez-vous !
hunt-found = Trouvé ! J'étais au { $number } !
hunt-escaped = Trop tard ! J'étais au { $number }.
cursed-pass = Passer
cursed-hidden = J'ai maudit un nombre !
cursed-ask = { $name }, choisis de { $low } à { $high }.
cursed-ask-last = { $name }, il reste juste { $number } !
cursed-passed = { $name } passe.
cursed-named = { $number } est maudit ! Dommage, { $name }.
cursed-others-score = Les autres marquent.

## Nine Lives

lives-title = Neuf vies
lives-signboard = NEUF/VIES
lives-blurb = Monte les neuf salles du phare. Gagne assez de bonbons dans chacune, et des grigris qui les multiplient.
lives-hint = pour choisir porte ou grigri
lives-moon = Lune { $moon }
lives-quiet-moon = Calme { $moon }
lives-moon-1-rule = La première montée, sans règle en plus.
lives-moon-2-rule = Tout coûte 1 poisson de plus, et les objectifs montent après le premier étage.
lives-moon-3-rule = Comme la lune d'avant. On te propose un grigri maudit si tu n'en as pas, et les objectifs montent encore.
lives-moon-4-rule = Comme la lune d'avant, et chaque boss a une deuxième règle.
lives-moon-5-rule = Comme la lune d'avant. Tu portes 1 grigri de moins, et le dernier objectif monte.
lives-locked = Gagne la lune { $moon } pour l'ouvrir.
lives-quiet = Montée calme
lives-quiet-about = Aucune salle avec chrono. Classements à part.
lives-help-rooms = Il y a neuf salles sur trois étages. Chacune est une courte partie d'un jeu, avec un objectif en bonbons.
lives-help-sweets = Un succès, c'est un chat attrapé, un bon pari ou un nombre trouvé. Il donne ses bonbons, multipliés par le bonus.
lives-help-charms = Après chaque salle, prends un grigri ou regagne une vie. Les grigris agissent de gauche à droite : mets ceux qui ajoutent avant ceux qui multiplient.
lives-help-lives = Rater l'objectif coûte 1 vie, 2 si tu as moins des trois quarts, 3 si tu as moins de la moitié. Sans vie, la montée s'arrête.
lives-help-bosses = Chaque étage finit par un boss, qui change une règle. Tu l'affrontes jusqu'à ce que tu gagnes. Le dernier joue à tous les jeux, tour à tour.
lives-help-moons = Allume le phare pour ouvrir la lune suivante. Il y en a cinq, chacune avec une règle de plus. Ensuite, monte aussi haut que tu peux.
lives-book = Livre
lives-charms = Grigris
lives-bosses = Boss
lives-unmet = Tu ne l'as pas encore découvert.
lives-room = Salle { $room } sur { $rooms }
lives-rooms = Salles
lives-pick-door = Quelle porte ?
lives-boss-now = Un boss !
lives-boss-ahead = Boss de l'étage ({ $game }) : { $rule }
lives-target = Objectif
lives-suited = Tes grigris utiles : { $charms }
lives-lesson-target = Atteins l'objectif en bonbons, ou tu perds des vies.
lives-lesson-twist = Chaque porte montre tes grigris utiles à son jeu.
lives-lesson-boss = Un boss change une règle. Pour passer, il faut atteindre son objectif.
lives-lesson-charms = Prends un grigri ! Il te suit, et tes succès rapportent plus.
lives-pick-charm = Prends un grigri.
lives-take-life = Pas de grigri, mais une vie
lives-take-none = Aucun
lives-hand-full = Tu n'as plus de place. Quel grigri laisses-tu ?
lives-held = Ton grigri agit dans chaque salle qui lui convient.
lives-order = Les grigris agissent de gauche à droite. Appuie pour déplacer.
lives-place = Rang { $place } sur { $places }
lives-count = { $sweets }/{ $target }
lives-so-far = Bonbons : { $sweets } sur { $target }
lives-gain-plus = +{ $plus }×
lives-gain-times = ×{ $times }
lives-sum = { $sweets } fois { $multiplier } égale { $total }
lives-forgiven = Pardonné.
lives-target-met = C'est gagné !
lives-passed = C'est gagné : { $sweets } sur { $target } !
lives-fell-short = Juste { $sweets } sur { $target }. { $lives ->
        [one] Tu perds { $lives } vie.
       *[other] Tu perds { $lives } vies.
    }
lives-bare = { $count ->
        [one] { $count } succès a donné
       *[other] { $count } succès ont donné
    } { $sweets }
lives-won = Le phare brille !
lives-stopped = La montée est finie
lives-best-payment = Plus gros succès
lives-help-fish = À 2, 4 et 8 fois l'objectif, tu gagnes un poisson. Les poissons paient d'autres grigris au choix, une vie, ou une dorure, qui fait agir un grigri deux fois.
lives-help-doors = Une porte montre ton gain et tes chances avec tes grigris. Une porte hantée double l'objectif, et son grigri est doré.
lives-boss-of-floor = Boss { $floor } ({ $game }) : { $rule }
lives-every-game = Tous les jeux
lives-phase = Phase { $phase } sur { $phases }
lives-lesson-forecast = Chaque porte annonce tes chances avec tes grigris.
lives-lesson-prize = Atteins l'objectif d'une porte, et son gain est aussi à toi.
lives-lesson-haunted = Une porte hantée double l'objectif. Atteins-le, et ton prochain grigri sera doré.
lives-lesson-gilded = Prends un grigri. Il est doré, donc il agit deux fois !
lives-lesson-fish = À 2, 4 et 8 fois l'objectif, tu gagnes des poissons. Dépense-les ici, puis prends un grigri.
lives-safe = Facile
lives-close = Serré : { $lives ->
        [one] { $lives } vie
       *[other] { $lives } vies
    } en jeu
lives-out-of-reach = Trop dur : { $lives ->
        [one] { $lives } vie
       *[other] { $lives } vies
    } en jeu
lives-forecast-coming = Voyons…
lives-prize-fish = Gain : un poisson
lives-prize-life = Gain : une vie
lives-prize-charm = Gain : un grigri de plus au choix
lives-haunted = Hantée : un grigri doré
lives-next-doors = Ensuite :
lives-give-up = Arrêter
lives-give-up-title = Arrêter ?
lives-give-up-question = La montée s'arrête ici, et son score compte.
lives-fish = Poissons
lives-fish-earned = Un poisson !
lives-next-fish = Prochain poisson à { $sweets }
lives-buy-offer = Autres grigris
lives-buy-life = Une vie
lives-buy-gilding = Dorure
lives-price = Coût en poissons : { $price }. Tu en as { $fish }.
lives-which-to-gild = Un grigri doré agit deux fois. Lequel veux-tu dorer ?
lives-rare = Rare
lives-cursed = Maudit
lives-gilded = Doré
lives-idle = Il ne peut pas agir ici.
lives-asleep = Il dort.
lives-charm-count = Son compteur est à { $count }.
lives-earned = Gain : { $sweets }
lives-earned-about = Gain : env. { $sweets }
lives-earned-fish = Poissons : { $fish }
lives-swap-close = Le boss serait risqué.
lives-swap-out-of-reach = Le boss serait trop dur.
lives-leave-now = Partir
lives-leave-cost = { $lives ->
        [0] Ça ne coûte aucune vie.
        [one] Ça coûte { $lives } vie.
       *[other] Ça coûte { $lives } vies.
    }
lives-sum-capped = { $sweets } fois { $multiplier }, limité à { $total }
lives-thousands = { $count }K
lives-millions = { $count }M
lives-room-past-lamp = Salle { $room }, au-delà du phare
lives-rooms-missed = Objectifs ratés : { $count }
lives-lamp-about = Ta victoire est acquise. Finis ici, ou monte aussi haut que tu peux : chaque objectif vaut 1,6 fois celui d'avant.
lives-finish = Finir
lives-climb-on = Monter
lives-on-to-moon = Vers la lune { $moon }
lives-defeat = { $room } a mis fin à la montée : { $sweets } sur { $target } bonbons.
lives-new-charms = Nouveaux grigris
lives-new-cat = Nouveau chat : { $cat }
lives-cats = Chats
lives-collection = Collection
lives-book-about = Choisis une image pour en savoir plus. Le tampon indique sa plus haute lune gagnée.
lives-stamp = A servi à gagner la lune { $moon }.
lives-heights = Sommets
lives-heights-about = Le plus de salles réussies en une montée, sous cette lune.
lives-height-row = { $rank }. { $name }. Salles réussies : { $rooms }
lives-feat-best = À débloquer. { $what }, en une montée : { $part } sur { $whole }.
lives-feat-sum = À débloquer. { $what }, en tout : { $part } sur { $whole }.
lives-tally-bosses = Boss battus
lives-tally-height = Salles réussies
lives-tally-fish = Poissons gagnés
lives-tally-successes = Succès
lives-tally-gilded = Grigris dorés
lives-tally-haunted = Salles hantées réussies
lives-tally-best-payment = Bonbons pour un succès
lives-tally-won = Phares allumés
climber-sooty = Charbon
climber-sooty-rule = Commence avec neuf vies et sans grigri.
climber-marmalade = Caramel
climber-marmalade-rule = Commence avec la Canne à pêche, mais n'a que 6 vies.
climber-duchess = Duchesse
climber-duchess-rule = Commence avec une Pelote dorée, mais porte 1 grigri de moins.
climber-smudge = Gribouille
climber-smudge-rule = Commence avec un Pari fou doré, mais a 1 grigri de moins au choix.
climber-wisp = Follet
climber-wisp-rule = Commence avec le Halo, mais ne regagne jamais de vie.
climber-patches = Arlequin
climber-patches-rule = Commence avec la Citrouille, mais les objectifs montent d'un quart après le premier étage.

## Charms. Each has a name and one plain sentence, whose figures are those of the rules.

charm-cobweb = Toile
charm-cobweb-rule = Un chat dans un coin triple le bonus.
charm-fishbone = Arête
charm-fishbone-rule = 5 bonbons de plus par chat.
charm-whiskers = Moustache
charm-whiskers-rule = Un chat attrapé en 0,6 seconde ou moins ajoute 3 au bonus.
charm-bell = Grelot d'or
charm-bell-rule = Un chat de plus sur six est doré, et donne 25 bonbons.
charm-catnip = Herbes
charm-catnip-rule = 12 chats de plus, et tous restent plus longtemps.
charm-broom = Balai
charm-broom-rule = Un coup balaie toute sa rangée, et les chats ajoutent 2 au bonus.
charm-lantern = Lanterne
charm-lantern-rule = Des yeux annoncent le chat suivant, et les chats donnent 3 bonbons de plus.
charm-ribbon = Ruban rouge
charm-ribbon-rule = Un bon pari triple le bonus si une carte rouge sort.
charm-crown = Couronne
charm-crown-rule = Un bon pari multiplie par 5 si un valet, une dame ou un roi sort.
charm-dice = Dés
charm-dice-rule = Un bon pari à partir d'un 5, 6, 7, 8 ou 9 multiplie par 4.
charm-bat = Chauve-souris
charm-bat-rule = Un bon pari sur Moins donne 20 bonbons de plus.
charm-spyglass = Lorgnette
charm-spyglass-rule = Une carte sur trois est visible, et les bons paris ajoutent 2 au bonus.
charm-horseshoe = Fer à cheval
charm-horseshoe-rule = Jusqu'à 2 d'écart, les deux paris gagnent. Un bon pari donne 5 bonbons de plus.
charm-sleeve = As dans la manche
charm-sleeve-rule = Tu as 8 cartes de plus à jouer.
charm-sock = Chaussette
charm-sock-rule = Le fantôme dit pair ou impair. 20 bonbons de plus par nombre.
charm-planchette = Ouija
charm-planchette-rule = Un essai à 1 près est bon, et les nombres ajoutent 2 au bonus.
charm-wick = Mèche
charm-wick-rule = Chaque essai restant ajoute 2 au bonus.
charm-teacup = Tasse
charm-teacup-rule = Le fantôme cache 2 nombres de plus.
charm-eye = 3e œil
charm-eye-rule = Un nombre trouvé en 3 essais ou moins triple le bonus.
charm-matchbox = Allumette
charm-matchbox-rule = Tu as 2 essais de plus, et chaque essai restant donne 8 bonbons.
charm-pumpkin = Citrouille
charm-pumpkin-rule = Ajoute 1 à chaque bonus.
charm-star = Bonne étoile
charm-star-rule = Tous les cinq succès de suite, multiplie par 4.
charm-plaster = Pansement
charm-plaster-rule = Les 3 premières erreurs d'une salle ne cassent pas ta série de succès.
charm-yarn = Pelote
charm-yarn-rule = Ajoute 1 au bonus dès 3 succès de suite, et 2 dès 6 succès.
charm-halo = Halo
charm-halo-rule = Double le bonus jusqu'à ta première erreur dans une salle.
charm-garlic = Ail
charm-garlic-rule = Ajoute 2 au bonus contre un boss.
charm-spring = Ressort
charm-spring-rule = Le premier succès après une erreur multiplie par 5.
charm-toadstool = Champignon
charm-toadstool-rule = Ajoute 1 au bonus par salle finie sans erreur depuis que tu l'as.
charm-snail = Escargot
charm-snail-rule = Ajoute 1 au bonus par boss battu depuis que tu l'as.
charm-gravestone = Tombe
charm-gravestone-rule = Ajoute 1 au bonus pour chaque vie qui te manque.
charm-hourglass = Sablier
charm-hourglass-rule = Chaque essai restant de ta dernière salle de nombres ajoute 2 chats.
charm-mouse = Souris
charm-mouse-rule = Ajoute 1 carte à jouer tous les 2 chats attrapés dans ta dernière salle de chats.
charm-compass = Boussole
charm-compass-rule = Double le bonus si la salle d'avant était un autre jeu.
charm-mirror = Miroir
charm-mirror-rule = Copie le grigri à sa gauche.
charm-keys = Trousseau
charm-keys-rule = Ajoute 1 au bonus pour chaque grigri qui agit avant lui.
charm-skull = Crâne maudit
charm-skull-rule = Double le bonus, mais triple les vies que tu perds.
charm-thorn = Épine maudite
charm-thorn-rule = Double le bonus, mais les chats accélèrent, l'égalité perd et tu as 1 essai de moins.
charm-longshot = Pari fou
charm-longshot-rule = Montre tes chances, et un bon pari à moins de 40 % ajoute 15 au bonus.
charm-ladder = Échelle
charm-ladder-rule = Chaque bon pari sur Plus depuis ton dernier Moins ajoute 1 au bonus.
charm-seesaw = Bascule
charm-seesaw-rule = Un bon pari à l'inverse de ton dernier pari triple le bonus.
charm-bait = Appât
charm-bait-rule = Si le dernier chat s'est enfui, en attraper un ajoute 7 au bonus.
charm-cushion = Coussin
charm-cushion-rule = Un chat attrapé à 0,3 seconde ou moins de sa fuite triple le bonus.
charm-drum = Tambour
charm-drum-rule = Tape un trou vide quand un chat est sorti, et ce chat donne 12 bonbons de plus.
charm-ember = Braise
charm-ember-rule = Un nombre trouvé au tout dernier essai multiplie par 5.
charm-snuffer = Éteignoir
charm-snuffer-rule = Chaque essai sur une bougie déjà éteinte ajoute 5 au bonus de ce nombre.
charm-ivy = Lierre
charm-ivy-rule = À chaque « trop petit », ce nombre donne 30 bonbons de plus.
charm-rod = Canne à pêche
charm-rod-rule = Atteindre un objectif donne un poisson.
charm-fishbowl = Bocal
charm-fishbowl-rule = Ajoute 1 au bonus par poisson apporté dans la salle, jusqu'à 5.
charm-gull = Mouette
charm-gull-rule = Mange un poisson à chaque porte, et ajoute 3 au bonus si elle a mangé.

## Rooms and bosses

twist-patch = Potager
twist-patch-rule = 24 chats à 5 bonbons.
twist-stampede = Cavalcade
twist-stampede-rule = 32 chats plus vifs.
twist-impostors = Imposteurs
twist-impostors-rule = Une citrouille sort avec chaque chat. N'y touche pas !
twist-gold-rush = Mine d'or
twist-gold-rush-rule = Les chats sont plus vifs, et un sur six est doré.
twist-table = Table magique
twist-table-rule = 16 cartes, 10 bonbons par bon pari.
twist-no-ties = Égal perd
twist-no-ties-rule = 16 cartes, et l'égalité perd.
twist-long-game = Marathon
twist-long-game-rule = 20 cartes, et tu vois tes chances.
twist-high-society = Beau monde
twist-high-society-rule = 16 cartes, du 7 au roi.
twist-seance = Esprits
twist-seance-rule = 4 nombres à 30 bonbons.
twist-stingy = Fantôme radin
twist-stingy-rule = 4 nombres, avec juste 4 essais chacun.
twist-whispers = Murmures
twist-whispers-rule = 6 nombres de 1 à 7, avec 3 essais chacun.
twist-patient = Fantôme patient
twist-patient-rule = 3 nombres, avec 7 essais chacun.
boss-fog = La Brume
boss-fog-rule = Elle cache la rangée du milieu.
boss-pumpkins = Le Roi Citrouille
boss-pumpkins-rule = Deux citrouilles avec chaque chat.
boss-headless = Le Chevalier sans tête
boss-headless-rule = Il n'a ni valet, ni dame, ni roi.
boss-magpie = La Pie
boss-magpie-rule = Elle vole 4 de tes 16 cartes.
boss-frost = Père Givre
boss-frost-rule = Il dit juste si c'est plus chaud ou plus froid qu'avant.
boss-jester = Le Bouffon
boss-jester-rule = Il peut mentir une fois par nombre.
boss-owl = La Chouette
boss-owl-rule = Elle ferme la salle quand 3 chats se sont enfuis.
boss-spider = L'Araignée
boss-spider-rule = Chaque pari raté te coûte 1 carte de plus.
boss-mummy = La Momie
boss-mummy-rule = Tu as 6 essais, puis 1 de moins à chaque nouveau nombre.
boss-sandman = Le Marchand de sable
boss-sandman-rule = Ton grigri le plus à gauche dort.
boss-toad = Le Crapaud
boss-toad-rule = Les grigris qui multiplient ne font qu'ajouter : ×3 devient +2.
boss-miser = L'Avare
boss-miser-rule = Aucun succès ne donne plus d'un dixième de l'objectif.

## Painted signs, which `scripts/assets` letters. Capitals, with a / where the line breaks.

sign-cat = ATTRAPE LE/CHAT NOIR
sign-cards = PLUS/OU MOINS
sign-number = QUEL/NOMBRE ?
sign-night = L'HEURE/HANTÉE
sign-number-title = QUEL NOMBRE ?
sign-card-letters = 1 V D R

## The desktop entry and the store description

package-kind = Jeu d'arcade
package-summary = Trois petits jeux d'arcade rétro pour Halloween
package-keywords = halloween;chat;cartes;nombre;rétro;soirée;
package-about = Trois petits jeux d'Halloween en pixel art, à la souris, au clavier, à la manette ou sur écran tactile. Scores et replays restent sur ton ordinateur.
package-cat = Attrape le chat noir : touche chaque chat avant qu'il file
package-cards = Plus ou moins : devine la carte suivante, en solo ou contre la Sorcière
package-number = Quel nombre ? Trouve celui du fantôme avant d'épuiser tes essais
package-party = Soirée jeux : les trois jeux, de deux à quatre sur le même canapé
package-lives = Neuf vies : grimpe dans un phare, avec des grigris qui changent les règles
