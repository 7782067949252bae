<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The id must look like a reversed domain name. The game has no domain, and "local" is nobody's. -->
  <id>local.black_cat_arcade.game</id>
  <name>Black Cat Arcade</name>
  <!-- scripts/descriptions writes the summary, the description and the languages. -->
  <summary>A retro Halloween arcade of three quick games</summary>
  <summary xml:lang="de">Drei schnelle Retro-Spiele zu Halloween</summary>
  <summary xml:lang="es">Un arcade retro de Halloween con tres juegos rápidos</summary>
  <summary xml:lang="fr">Trois petits jeux d'arcade rétro pour Halloween</summary>
  <summary xml:lang="ja">3つのミニゲームであそぶ、レトロなハロウィンアーケード</summary>
  <summary xml:lang="pl">Salon gier retro na Halloween: trzy szybkie gry</summary>
  <summary xml:lang="pt_BR">Um fliperama retrô de Halloween com três jogos rápidos</summary>
  <summary xml:lang="ru">Три быстрые ретроигры в духе Хеллоуина</summary>
  <summary xml:lang="zh_CN">复古万圣节游戏厅，内有三款小游戏</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Three quick games in Halloween pixel art, played with a mouse, a keyboard, a pad or a touch screen. Scores and replays stay on your computer.</p>
    <p xml:lang="de">Drei schnelle Spiele in Halloween-Pixelgrafik, für Maus, Tastatur, Pad oder Touchscreen. Punkte und Replays bleiben auf deinem Computer.</p>
    <p xml:lang="es">Tres juegos rápidos de Halloween en pixel art, para ratón, teclado, mando o pantalla táctil. Los puntos y las repeticiones se quedan en tu equipo.</p>
    <p xml:lang="fr">Trois petits jeux d'Halloween en pixel art, à la souris, au clavier, à la manette ou sur écran tactile. Scores et replays restent sur ton ordinateur.</p>
    <p xml:lang="ja">ハロウィンのドット絵で楽しむ、3つのミニゲーム。マウス、キーボード、パッド、タッチパネルであそべます。スコアとリプレイは、パソコンの外には出ません。</p>
    <p xml:lang="pl">Trzy szybkie pikselowe gry na Halloween. Graj myszą, klawiaturą, padem lub dotykiem. Wyniki i powtórki zostają na twoim komputerze.</p>
    <p xml:lang="pt_BR">Três jogos rápidos de Halloween em pixel art, para mouse, teclado, controle ou tela de toque. Os pontos e os replays ficam no seu computador.</p>
    <p xml:lang="ru">Три быстрые пиксельные игры в духе Хеллоуина: для мыши, клавиатуры, геймпада и сенсорного экрана. Рекорды и повторы остаются на твоём компьютере.</p>
    <p xml:lang="zh_CN">三款万圣节像素风小游戏，用鼠标、键盘、手柄或触屏都能玩。分数和回放只保存在你的电脑上。</p>
    <ul>
      <li>Catch the Black Cat: swipe each cat before it hides</li>
      <li xml:lang="de">Fang die Katze: Schnapp jede Katze, bevor sie weg ist</li>
      <li xml:lang="es">Atrapa al Gato Negro: atrapa cada gato antes de que huya</li>
      <li xml:lang="fr">Attrape le chat noir : touche chaque chat avant qu'il file</li>
      <li xml:lang="ja">黒ネコタッチ：かくれる前にネコをタッチ</li>
      <li xml:lang="pl">Złap czarnego kota: pacnij każdego, zanim się schowa</li>
      <li xml:lang="pt_BR">Pegue o Gato Preto: pegue cada gato antes que ele fuja</li>
      <li xml:lang="ru">«Поймай Черныша»: цапни каждого кота, пока он не удрал</li>
      <li xml:lang="zh_CN">抓黑猫：趁小猫还没躲起来，快拍到它</li>
      <li>Higher or Lower: call the next card, alone or against the Witch</li>
      <li xml:lang="de">Höher oder tiefer: Tippe die nächste Karte, allein oder gegen die Hexe</li>
      <li xml:lang="es">Mayor o Menor: adivina la próxima carta, a solas o contra la Bruja</li>
      <li xml:lang="fr">Plus ou moins : devine la carte suivante, en solo ou contre la Sorcière</li>
      <li xml:lang="ja">ハイ＆ロー：つぎのカードをよそう。ひとりでも、まじょとたいせんでも</li>
      <li xml:lang="pl">Wyżej czy niżej: typuj następną kartę, solo lub przeciw Wiedźmie</li>
      <li xml:lang="pt_BR">Maior ou Menor: adivinhe a próxima carta, só você ou contra a Bruxa</li>
      <li xml:lang="ru">«Больше-меньше»: угадай следующую карту, в одиночку или против Ведьмы</li>
      <li xml:lang="zh_CN">比大小：猜下一张牌，可以自己玩，也可以对战女巫</li>
      <li>What Number?: find the ghost's number before your guesses run out</li>
      <li xml:lang="de">Welche Zahl?: Finde die Zahl des Geistes, solange du Versuche hast</li>
      <li xml:lang="es">¿Qué Número?: adivina el número del fantasma antes de agotar tus intentos</li>
      <li xml:lang="fr">Quel nombre ? Trouve celui du fantôme avant d'épuiser tes essais</li>
      <li xml:lang="ja">数はいくつ？：きまった回数で、おばけの数を当てよう</li>
      <li xml:lang="pl">Jaka liczba?: odkryj liczbę ducha, zanim skończą ci się próby</li>
      <li xml:lang="pt_BR">Qual Número?: ache o número do fantasma antes que os palpites acabem</li>
      <li xml:lang="ru">«Какое число?»: угадай число призрака, пока не кончились попытки</li>
      <li xml:lang="zh_CN">猜数字：在机会用完之前，猜中幽灵藏的数</li>
      <li>Party Night: all three games for two to four people on one sofa</li>
      <li xml:lang="de">Partynacht: Alle drei Spiele für zwei bis vier Leute auf einem Sofa</li>
      <li xml:lang="es">Gran Fiesta: los tres juegos, de dos a cuatro personas en un sofá</li>
      <li xml:lang="fr">Soirée jeux : les trois jeux, de deux à quatre sur le même canapé</li>
      <li xml:lang="ja">パーティーの夜：2人から4人でならんで、3つのゲームであそぼう</li>
      <li xml:lang="pl">Wieczór gier: trzy gry dla dwóch do czterech osób na jednej kanapie</li>
      <li xml:lang="pt_BR">Festança: os três jogos, para duas a quatro pessoas no mesmo sofá</li>
      <li xml:lang="ru">«Вечеринка»: все три игры для двух, трёх или четырёх человек на одном диване</li>
      <li xml:lang="zh_CN">派对之夜：两到四个人坐在一起，三款游戏玩个遍</li>
      <li>Nine Lives: climb a lighthouse, with charms that bend the rules</li>
      <li xml:lang="de">Neun Leben: Steig auf den Leuchtturm, mit Zaubern, die die Regeln ändern</li>
      <li xml:lang="es">Nueve Vidas: sube a un faro con amuletos que cambian las reglas</li>
      <li xml:lang="fr">Neuf vies : grimpe dans un phare, avec des grigris qui changent les règles</li>
      <li xml:lang="ja">9つのいのち：ルールをかえるおまもりをもって、とう台をのぼろう</li>
      <li xml:lang="pl">Dziewięć żyć: wejdź na latarnię morską z amuletami, które naginają zasady</li>
      <li xml:lang="pt_BR">Nove Vidas: suba um farol com amuletos que mudam as regras</li>
      <li xml:lang="ru">«9 жизней»: поднимись на маяк с амулетами, которые меняют правила</li>
      <li xml:lang="zh_CN">九命猫：带上能改变规则的法宝，登上灯塔</li>
    </ul>
  </description>
  <languages>
    <lang>en</lang>
    <lang>de</lang>
    <lang>es</lang>
    <lang>fr</lang>
    <lang>ja</lang>
    <lang>pl</lang>
    <lang>pt_BR</lang>
    <lang>ru</lang>
    <lang>zh_CN</lang>
  </languages>
  <launchable type="desktop-id">black-cat-arcade.desktop</launchable>
  <provides>
    <binary>black-cat-arcade</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
