### Model-made, and not yet checked by a native speaker.
###
### Kana with spaces between phrases, and the kanji of school years 1 and 2 (also 位).
### round ラウンド (counted in 回), streak れんぞく, pot なべ, bank キープ, call よそう, higher 大きい, lower 小さい,
### tie 同じ数, deck 山ふだ, row れつ, guess 答える, the ghost's answer ヒント, secret ひみつの数, sweets おかし,
### charm おまもり, multiplier ばいりつ, success 当たり, target ノルマ, life いのち, room へや, floor かい, door ドア,
### boss ボス, moon 月, seat せき, device コントローラー, ticket チケット, look きせかえ, paw 手, Helping paw ネコの手,
### swipe タッチ, empty swipe からぶり, leaderboard ランキング, Easy かんたん, Classic ふつう, Hard むずかしい, Stakes しょうぶ.

## Everywhere

language-name = 日本語
arcade-title = Black Cat Arcade
percent = { $percent }%
ordinal = { $number }位
month = { $month }月
month-short = { $month }月
weekday = { $weekday ->
        [1] 月曜日
        [2] 火曜日
        [3] 水曜日
        [4] 木曜日
        [5] 金曜日
        [6] 土曜日
       *[7] 日曜日
    }
weekday-short = { $weekday ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }
date-long = { $year }年{ month }{ $day }日 { weekday }
date-short = { $year }年{ month-short }{ $day }日
day-and-month = { month }{ $day }日
month-and-year = { $year }年{ month }
dismiss = お知らせを とじる
back = もどる
points = { $points }点
on = オン
off = オフ
step-down = { $name }を 下げる
step-up = { $name }を 上げる
named-value = { $name } { $value }
tap = タップ
click = クリック
chosen = えらんだ。{ $detail }

## Catch the Black Cat

cat-place = { $hole ->
        [0] 左上
        [1] うえ
        [2] 右上
        [3] 左
        [4] まんなか
        [5] 右
        [6] 左下
        [7] した
       *[8] 右下
    }
cat-slowest = いちばん おそかったのは { $hole ->
        [0] 左上
        [1] 上
        [2] 右上
        [3] 左
        [4] まんなか
        [5] 右
        [6] 左下
        [7] 下
       *[8] 右下
    }の あな。
cat-miss = スカ
cat-splat = ベチャ！
cat-hole-top-left = 左上の あな
cat-hole-top = 上の あな
cat-hole-top-right = 右上の あな
cat-hole-left = 左の あな
cat-hole-centre = まんなかの あな
cat-hole-right = 右の あな
cat-hole-bottom-left = 左下の あな
cat-hole-bottom = 下の あな
cat-hole-bottom-right = 右下の あな
cat-hint-point = で にげる前に つかまえよう
cat-hint-keys = で ネコの あなを タッチ
cat-hint-hold = ネコのほうへ
cat-hint-stick = スティック
cat-hint-dpad = か十字キー
cat-hint-aim = をおしたまま
cat-hint-swipe = でタッチ
cat-help-catch = あなから ネコが 出てくるよ。かくれる前に タッチすれば 1点。
cat-help-aim = からぶりすると、手が ちょっと しびれるよ。よく ねらおう！
cat-help-ties = 同点なら からぶりが 少ないほう、つぎに 手が はやいほうの かち。
cat-title = 黒ネコタッチ
cat-easy = かんたん
cat-easy-blurb = 時間は 30びょう。1びょうに 1ぴき 出るよ。
cat-easy-help = 時間は 30びょう。ネコは 1びょうごとに 出て、ぜんぶで 30ぴき。
cat-hard = むずかしい
cat-hard-blurb = 時間は 20びょう。ネコが すばやい！
cat-hard-help = 時間は 20びょう。ネコは 0.7びょうごとに 出て、ぜんぶで 29ひき。
cat-midnight = まよなか
cat-midnight-blurb = 時間ぎれなし、いのちは 3つ。ネコは どんどん はやくなる。
cat-midnight-help = ぜんぶ タッチしよう。だんだん はやくなり、2ひき同時にも 出るよ。
cat-help-lives = いのちは 3つ。ネコに にげられるたびに 1つ へるよ。
cat-help-decoy = カボチャは ダメ！ タッチすると いのちが 1つ へるよ。
cat-help-golden = ネコは 1点。めずらしい 金のネコは 5点。
cat-help-multiplier = 10ぴき れんぞくで つかまえるたび ばいりつアップ。ミスで もとに もどるよ。
cat-plain = ネコ
cat-golden = 金のネコ
cat-decoy = カボチャ
cat-escaped = にげた
lives = いのち
cat-multiplier = ばいりつ
cat-result-none = みんな にげちゃった
cat-result-flawless = ニャイス！
cat-result-long-night = すごい夜だ！
cat-result-night = 夜が 明けた
cat-result-most = おみごと！
cat-result-few = すばしっこい！
cat-millis = { $millis } ms
cat-caught = とれた
cat-accuracy = ヒットりつ
cat-median-reaction = ふだんの はやさ
cat-best-reaction = ベストの はやさ
cat-paw-first = 手の はやさは { $millis }ミリびょうくらい。こえられる？
cat-paw-usual = 手の はやさは いつもどおり。
cat-paw-quicker = いつもより { $millis }ミリびょう はやかったよ。
cat-paw-slower = いつもより { $millis }ミリびょう おそかったよ。
cat-call-golden = きん { $place }
cat-call-decoy = カボチャ { $place }
cat-life-lost = いのち -1
cat-time-up = おわり！
cat-coach-point = でゲット！
coach-press = おして
cat-coach-and = をおしたまま
cat-practice = れんしゅうの ネコ：{ $place }

## Higher or Lower

card-name = { $suit ->
        [0] クラブ
        [1] ダイヤ
        [2] ハート
       *[3] スペード
    }の{ $rank ->
        [1] エース
        [11] ジャック
        [12] クイーン
        [13] キング
       *[other] { $rank }
    }
cards-reshuffled = シャッフル
cards-higher = 大きい
cards-lower = 小さい
cards-bank = キープ
cards-skip = さいごまで とばす
cards-hint-point = で つぎが 大きいか 小さいか よそうしよう
cards-hint-point-bank = で つぎを よそうするか、なべを キープ
cards-hint-next = つぎの カードは
cards-hint-higher = 大きい
cards-hint-lower = 小さい
cards-hint-bank = キープ
cards-help-call = つぎの カードは 大きい？ 小さい？ Aが いちばん小さく、Kが いちばん大きいよ。
cards-help-streak = よそうが 当たると 1点。はずれると 0点に もどるよ。
cards-help-finish = すきなときに「おわる」を おそう。いちばん長い れんぞくが スコアだよ。
cards-help-stakes = つぎは 大きい？ 小さい？ Aが いちばん小さく、同じ数は 当たり。
cards-help-pot = れんぞくで 当てると なべに 1、2、3点と 入るよ。キープすれば きみのもの。
cards-help-patterns = ペアは +3。同じマーク 3まいは +5。4-6-5のような ならびは +10。
cards-help-turns = いのちは 3つ。はずれると 1つ へり、なべも からっぽ。はずれか キープで こうたい。
cards-help-witch = 同じ 山ふだで まじょより 多く キープしよう。リードが スコア。「やめる」は こうさん。
cards-rivals = たいせん
cards-title = ハイ＆ロー
cards-classic = ふつう
cards-classic-blurb = カードを ぜんぶ つかうよ。何回 れんぞくで 当たる？
cards-classic-help = 同じ数は 当たり。52まい つかいきると、また シャッフルするよ。
cards-easy = かんたん
cards-easy-blurb = Aから 10まで。当たる かくりつも 見える。
cards-easy-help = つぎの カードは 大きい？ 小さい？ いちばん小さい Aから 10まで あるよ。
cards-help-odds = 同じ数は 当たり。どのカードも 出るよ。当たる かくりつも 見えるよ。
cards-hard = むずかしい
cards-hard-blurb = 同じ数は はずれ。当てつづけるほど 時間が みじかくなる。
cards-hard-help = よそうが 当たると 1点。はずれや 同じ数だと 0点に もどるよ。
cards-help-clock = よそうは 1回 5びょう。3点ごとに 0.5びょう みじかくなるよ。
cards-help-slow = 時間ぎれは はずれ。2回 つづくと ラウンドは おしまい。
cards-stakes = しょうぶ
cards-stakes-blurb = いのちは 3つ、山ふだは 1つ。なべに ためて キープ！
cards-help-lives = いのちは 3つ。はずれると 1つ へって、なべも からっぽ。
cards-help-one-pass = 山ふだが なくなると おしまい。なべの のこりは キープされるよ。
cards-versus-novice = VS 見ならい
cards-versus-novice-blurb = しゅぎょう中の わかい まじょと「しょうぶ」。
cards-versus-witch = VS まじょ
cards-versus-witch-blurb = おちついて たたかう まじょと「しょうぶ」。
cards-versus-crone = VS 大まじょ
cards-versus-crone-blurb = カードを ぜんぶ おぼえる 大まじょと「しょうぶ」。
cards-versus-friend = VS 友だち
cards-versus-friend-blurb = 2人で こうたいに「しょうぶ」。ランキングなし。
cards-help-friend = 山ふだは 2人で 1つ。多く キープした人の かち。
cards-face-up = カード：{ $card }
cards-pair = ペア
cards-flush = マーク
cards-run = ならび
cards-you = きみ
cards-novice = 見ならい
cards-crone = 大まじょ
cards-witch = まじょ
cards-your-turn = きみの番。
cards-their-turn = { $name }の番。
cards-right = 「{ $call }」で 当たり！ +{ $points }
cards-right-plain = 「{ $call }」で 当たり！
cards-wrong = 「{ $call }」は はずれ。
cards-wrong-pot = 「{ $call }」は はずれ。なべの{ $lost }点が きえた。
cards-wrong-streak = 「{ $call }」は はずれ。{ $lost }れんぞくで ストップ。
cards-too-slow = 時間ぎれ！
cards-banked = { $points }点 キープ。
cards-seat-news = { $name }：{ $news }
cards-pot = なべ
part-of-whole = { $part }/{ $whole }
cards-right-calls = 当てた回数
cards-biggest-bank = ベストキープ
cards-patterns = ボーナス
cards-result-haul = ざっくざく！
cards-result-no-lives = いのち ゼロ
cards-result-banked = ぶじに キープ
cards-result-streak = すごい れんぞく！
cards-result-some = ナイス よそう
cards-result-none = 今回は 0点
cards-result-draw = 引き分け！
cards-result-beat = { $witch }に かった！
cards-result-beaten = { $witch }の かち
cards-result-forfeit = こうさんしたよ
cards-result-winner = { $name }の かち！
cards-result-given-up = しあいは 中止
cards-your-skill = { $calls }回中 { $count }回、当たりやすいほうを えらんだよ。
cards-their-skill = { $name }は { $calls }回中 { $count }回、当たりやすいほうを えらんだよ。
cards-unlucky = ざんねん！ { $percent }%で 当たるのに、{ $card }が 出た。
cards-next = つぎ
cards-left = あと{ $count }
cards-face-down = つぎの カードは うらむき
cards-deck = カード：あと{ $count }まい
cards-trail = その前：{ $cards }
cards-question = 大きい？ 小さい？
cards-rival-lives = { $name }の いのち { $count }
cards-pattern-bonus = { $pattern } +{ $bonus }
cards-pattern-made = { $pattern }、できた
cards-ties-win = 同じもOK
cards-ties-lose = 同じはダメ
cards-order-kings = Aが いちばん下、Kが いちばん上
cards-order-tens = Aが いちばん下、10が いちばん上
cards-order-from = カードは { $rank }から キングまで
cards-foreseen = つぎ：{ $card }
cards-ranks-left = { $order }。のこりの まい数は エースから じゅんに { $counts }
cards-coach-higher = 小さいカード！ つぎは たぶん 大きいよ。
cards-coach-lower = 大きいカード！ つぎは たぶん 小さいよ。

## Goals and rewards

reward-hat-bow = リボン
goal-hat-bow = はじめて ネコを つかまえる
reward-paw-ginger = 茶トラの手
goal-paw-ginger = ネコを 合計200ぴき つかまえる
reward-hat-pumpkin = カボチャぼうし
goal-hat-pumpkin = 「まよなか」などで 金のネコを 5ひき つかまえる
reward-paw-bone = ホネの手
goal-paw-bone = 「むずかしい」で からぶりせず ネコを ぜんぶ つかまえる
reward-hat-crown = 王かん
goal-hat-crown = 「まよなか」で 150びょう ねばる
reward-back-web = クモのすカード
goal-back-web = よそうを 1回 当てる
reward-back-moon = 月のカード
goal-back-moon = よそうを 8回 れんぞくで 当てる
reward-back-bats = コウモリがら
goal-back-bats = 1回の「しょうぶ」で 50点 キープ
reward-hat-witch = まじょのぼうし
goal-hat-witch = まじょの だれかに かつ
reward-scene-menu-blood = 赤い月
goal-scene-menu-blood = 大まじょに 10回 かつ
reward-flame-blue = 青いほのお
goal-flame-blue = 数を 1回 答える
reward-flame-green = みどりのほのお
goal-flame-green = ひみつの数を 5つ つづけて 当てる
reward-hat-top = 山高ぼうし
goal-hat-top = 「むずかしい」で 数を 10こ 当てる
reward-paw-ghost = おばけの手
goal-paw-ghost = おばけの ウソを 5回 見やぶる
reward-scene-menu-aurora = オーロラ
goal-scene-menu-aurora = 「ウソ」で ひみつの数を 5つ つづけて 当てる
reward-hat-keeper = とう台もりの ぼうし
goal-hat-keeper = ボスを たおす
reward-hat-lamp = ランプぼうし
goal-hat-lamp = ランプを ともす
reward-hat-moon = 月のぼうし
goal-hat-moon = 5の月を クリアする

## The desktop

failure-box = ゲームを とじます：{ $cause }
failure-no-display = ウィンドウを ひらく がめんが ありません。デスクトップ（X11 か Wayland）から はじめるか、このターミナルで `black-cat-arcade text` を つかってください。
failure-no-library = システムの ライブラリが 足りません。Debian や Ubuntu では：`sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1`
failure-no-driver = グラフィックドライバーが ありません。Vulkan、OpenGL、Metal、DirectX 12 の どれかの ドライバーを 入れるか 新しくしてください（Debian や Ubuntu では `sudo apt install libegl1 libgl1-mesa-dri`）。ターミナルなら `black-cat-arcade text` で あそべます。
failure-display = ディスプレイか ドライバーが 止まりました。{ $saved }
failure-saved = ラウンドは セーブしてあります。ゲームを ひらきなおすと つづきが できます。
failure-unsaved = さいごの ラウンドは セーブできていないかも しれません。
failure-cause = げんいん：{ $cause }
failure-report = レポートの ばしょ：{ $path }
failure-crash = ごめんなさい、エラーが おきました。{ $saved }{ $report }
copied = クリップボードに コピーしたよ。
not-copied = コピーできません：{ $cause }。
nothing-to-paste = クリップボードに 文字が ありません。
opened = ゲームの 外で ひらいたよ。
not-opened = ひらける アプリが ありません：{ $target }
nothing-chosen = ファイルが えらばれていません。
or-drop-file = { $status }このウィンドウに ドロップも できます。
screensaver-reason = ゲームを プレイ中
list = { $first }、{ $next }
sentences = { $first }。{ $next }

## What Number?

number-lit = 明るい
number-dim = くらい
number-out = きえた
number-field = きみの答え
number-guess = 答える
number-next = つぎの数
number-hint-dpad = 十字キー
number-hint-point-candle = で ろうそくを えらんで 数を 当てよう
number-hint-point-digits = で 数字を 入れて「答える」
number-hint-type = 数を 入力して
number-hint-to-guess = で 答える
number-hint-pick-candle = でろうそくをえらび
number-hint-guess = で答える
number-hint-pick-digits = で 数字を 入れて「答える」
number-help-hint = はずれるたびに、大きすぎか 小さすぎか おばけが 教えてくれるよ。
number-help-run = 5つまで つづけて 当てよう。同点なら 答えた回数が 少ないほうの かち。
number-title = 数はいくつ？
number-classic = ふつう
number-classic-blurb = 1から 20の 数を、5回までに 当てよう。
number-little = 1から10
number-little-blurb = 1から 10の 数を 当てよう。点を 数えてね。
number-help-range = おばけが 1から { $top }の 数を かくしたよ。{ $guesses }回までに 当てよう。
number-help-candles = 数は ろうそくに なっているよ。ちがうと わかった 数は 火が きえる。
number-hard = むずかしい
number-hard-blurb = 1から 100の 数を、7回までに 当てよう。
number-help-bar = バーが ちぢんで、ひみつの数の ありかを 教えるよ。まんなかを ねらおう！
number-liar = ウソ
number-liar-blurb = 1から 20で、チャンスは 7回。おばけは 1回 ウソを つくかも。
number-help-lie = 1つの 数に 1回、ウソを つくかも！ でも 当たりは ごまかさないよ。
number-help-dim = ろうそくは ヒント1つに 合わないと くらくなり、2つで きえるよ。
number-riddle = { $low }から { $high }の 数を かくしたよ。
number-riddle-liar = { $low }から { $high }の 数だよ。1回 ウソを つくかも！
number-progress = { $all }もん中 { $place }もん目
number-too-low = { $guess }は 小さすぎ。
number-too-high = { $guess }は 大きすぎ。
number-right = { $guess }で 当たり！
number-wrong = { $guess }は はずれ。
number-warmer = { $guess }で 近づいた。
number-colder = { $guess }で はなれた。
number-riddle-odd = { $riddle }きすうだよ。
number-riddle-even = { $riddle }ぐうすうだよ。
number-secret-out = この数は もう わかったよ。
number-secret-hidden = まず この数を 当てよう。
number-empty = 何も 入ってないよ。
number-not-a-number = それは 数じゃないよ。
number-not-whole = 小数や 分数は ダメ。
number-out-of-range = はんいの 外だよ。
number-tried = { $guess }は もう 答えたよ。
number-refused = { $cause }1から { $top }の 数を えらんでね。
number-attempts = のこり回数
number-result-secret = ひみつの まま
number-result-all = やったね！ 5つ ぜんぶ！
number-result-found = やったね！ 答えは { $secret }
number-result-missed = 答えは { $secret }でした
number-found = 当てた数
number-guesses = 答えた回数
number-lie = ウソは { $place }回目、{ $guess }と 答えたときの ヒント。
number-no-lie = 今回、おばけは ウソを つかなかった。
number-lucky = { $guess }は いちかばちか だったけど、ついてたね！
number-gamble = { $guess }は いちかばちか。{ $safe }なら かならず かてたよ。
number-skill = どれも かならず かてる 答えだった。うまい！
number-so-far = ここまで：{ $answers }
number-range = { $low }から { $high }まで
number-no-attempts = もう 答えられない。{ $secret }でした。
terminal-again = Play again? (y/n)
terminal-thanks = Thanks for playing!
terminal-prompt = Attempts left { $attempts }. Your guess:
number-coach-type = まんなかの { $number }を 入力して
number-coach-keypad = まんなかの { $number }を 入れて「答える」
number-coach-candle = で まんなかの { $number }を えらぼう
number-coach-pad = まんなかの ろうそく { $number }に 合わせて

## Keys and buttons

action-up = 上
action-down = 下
action-left = 左
action-right = 右
action-next = つぎのボタン
action-confirm = けってい
action-back = もどる
action-pause = ポーズ
binding-no-action = { $id } という そうさは ありません。あるのは { $known }
binding-no-key = { $name } は キーの 名前（H、KeyQ、ArrowUp、Space など）では ありません
binding-no-button = { $name } は パッドの ボタン（South、DPadUp、Start など）では ありません
key-escape = Esc
key-enter = Enter
key-numpad = Num { $key }
key-space = 空白
key-tab = Tab
key-backspace = Backspace
key-up = 上
key-down = 下
key-left = 左
key-right = 右
pad-a = A
pad-b = B
pad-x = X
pad-y = Y
pad-cross = バツ
pad-circle = マル
pad-square = 四角
pad-triangle = 三角
pad-south = 下ボタン
pad-east = 右ボタン
pad-west = 左ボタン
pad-north = 上ボタン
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
pad-up = 十字キー上
pad-down = 十字キー下
pad-left = 十字キー左
pad-right = 十字キー右
pad-start = Start
pad-select = Select
controls-by-key = { $action }、キーボード
controls-by-pad = { $action }、パッド
controls-either = { $one } か { $other }
controls-unset = なし
controls-everywhere = どこでも
controls-reset-title = ぜんぶもどす？
controls-reset-question = キーと ボタンが ぜんぶ はじめの せっていに もどるよ。
controls-reset = ぜんぶもどす
controls = そうさ
rebind-key = 「{ $action }」の キーを おしてね。
rebind-button = 「{ $action }」の パッドのボタンを おしてね。
rebind-unchanged = 「{ $action }」は そのまま。
rebind-needed = 「{ $other }」には それしか ないので、「{ $action }」は そのまま。
rebind-set = { $action }：きまり。
rebind-displaced = 「{ $action }」を きめたよ。それを つかっていた「{ $others }」は べつのに かえたよ。
controls-were-reset = そうさを ぜんぶ もとに もどしたよ。
action-repeat = もう1回 聞く
action-leave = へやを すぐ 出る

## Saved data

records-unreadable = きろくを 読めません：{ $cause }。
saving-works = また セーブできます。
fault-gone = ファイルが ありません
fault-damaged = ファイルが こわれています
fault-in-use = ファイルが こわれていて、べつの ウィンドウの ゲームが まだ ひらいています
fault-newer = もっと 新しい バージョンの ファイルです
fault-full = ディスクが いっぱいです
fault-read-only = フォルダーか ファイルが 書きこみきんしです
fault-busy = ほかの アプリが つかっています
store-trouble = { $path } に セーブできません：{ $cause }。
fault-cannot-open = ファイルを ひらけません。けんげんが ないのかも しれません
fault-disk-error = ディスクの エラーです。いっぱいかも しれません
fault-in-the-way = フォルダーと 同じ名前の ファイルが あります
store-bad-rows = { $path } に おかしな きろくが あったので、とばしました。
name-empty = 名前を 1文字いじょう 入れてね。
name-control = 名前に タブや かい行などの せいぎょ文字は つかえないよ。
name-long = 名前は { $most }文字までだよ。これは { $length }文字 あるよ。
name-accents = アクセントや くみ合わせ記ごうが 多すぎるよ。
player-number = プレイヤー{ $number }
name-taken = { $name }という プレイヤーは もう いるよ。
players-unreadable = プレイヤーを 読めません：{ $cause }。
store-damaged = { $path } が こわれていたので、{ $kept } に うつしました。
store-missing = { $path } が ありませんでした。
store-restored = さいごの バックアップ（{ $time }）に もどしました。
store-afresh = バックアップが ないので、きろくは はじめからに なります。
store-newer = { $path } は もっと 新しい バージョンの ものなので、そのままに しました。あそべますが、このバージョンでは セーブできません。
store-backup-failed = { $path } を バックアップできません：{ $cause }。
fault-crashed = クラッシュです
store-replaced = { $path } が ゲームの 外で 入れかわりました。新しいほうを つかいます。

## The Witching Hour

calendar-unfinished = とちゅう
previous-month = 前の月
next-month = つぎの月
calendar-played = この月に あそんだ夜：{ $nights }
calendar = カレンダー
night-next = つぎへ
night-see = 夜の けっか
night-next-player = つぎの人
night-next-player-about = 今夜の ラウンドを つぎに あそぶのは だれ？
night-shared = { arcade-title }、{ night-title }、{ $date }：{ $total }
night-shared-slowed = { night-shared }（はやさ { $speed }%）
night-unplayed = あそんでない
night-leg = { $round }：{ $points }
night-total = 夜の合計 { $points }
night-about = 今夜は みんな 同じ、みじかい 3ラウンド。本番は 1回だけ。
night-play = あそぶ
night-copy = けっかをコピー
night-last = きのうの夜
night-title = うしみつどき
night-slowed-board = はやさ { $speed }%の ランキング
night-watch = { $name }の「{ $game }」を 見る
night-row = { $rank }位、{ $name }、{ $points }

## Other screens

cancel = もどる
credits-link = { $licence }。{ $address } を ひらきます
credits-own = { arcade-title } { $version }。プログラム、絵、音楽は オリジナルで、{ $licence } ライセンスです。下の 行は ブラウザーで ひらきます。
credits-translations = ほんやくは AIに よるもので、ネイティブの チェックは まだです。
credits-home = ホームページ
credits-source = ソースコード
credits-fonts = フォント
credits-libraries = ライブラリ
credits = クレジット
feedback-about = 書いたことは、ゲームの バージョン、システム、さいごの ラウンドと いっしょに ファイルに のこるよ。どこにも おくられないよ。
feedback-bug = バグを 知らせる
feedback-bug-title = バグのほうこく
feedback-idea = アイデアを 書く
feedback-idea-title = アイデア
feedback-folder = フォルダーへ
feedback-online = ネットで 知らせる
saved-as = セーブ先：{ $path }
feedback = ごいけん
feedback-empty = まず 何か 書いてね。
not-saved-in = { $folder } に セーブできません：{ $cause }。
feedback-saved = セーブ！ ありがとう！
keyboard-pages =
    あいう あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよ、。らりるれろわをんー・
    がぱゃ 1234567890がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽぁぃぅぇぉっゃゅょゎー
    アイウ アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨ、。ラリルレロワヲンー・
    ガパャ ガギグゲゴザジズゼゾダヂヅデドバビブベボパピプペポァィゥェォッャュョヮヵヶヴー
    abc 1234567890abcdefghijklmnopqrstuvwxyz-'.,
    àéñ àáâãäåæçèéêëìíîïñòóôõöøœùúûüýßčćłńřšşžğı
    абв абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґўјљ
    ?!+ ?!+=:;()/&@#%*_"<>[]
keyboard-capitals = 大文字
keyboard-other = ほかの文字
erase = けす
keyboard-paste = はる
previous-game = 前のゲーム
next-game = つぎのゲーム
previous-mode = 前のモード
next-mode = つぎのモード
leaderboard-fresh-only = コードや「うしみつどき」の ラウンドは、先が わかることが あるので のらないよ。
leaderboard-unreadable = ランキングを 読めません：{ $cause }。
leaderboard-empty = まだ きろくが ないよ。ネコを おこしに いこう！
leaderboard-speed = はやさ { $speed }%
leaderboard-rules = ルール{ $version }
earlier-rules = これは 前の ルールで あそぶよ。
leaderboard-everyone = みんな
leaderboard-own = 自分だけ
leaderboard = ランキング
leaderboard-row = { $rank }位、{ $name }、{ $score }、{ $date }
leaderboard-watch = このラウンドを 見る
leaderboard-rounds = ラウンド
leaderboard-average = さいきんのへいきん
leaderboard-recent = さいきんの スコア（古いじゅん）：{ $scores }
menu-play = あそぶ
menu-best = ベスト { $score }
continue = つづきから
menu-continue = つづき：{ $round }
menu-to-play = であそぶ
menu-pick = で ゲームを えらぼう
menu-playing-as = プレイヤー：{ $name }
quit = おわる
code-title = チャレンジコード
more-code = コードを入れる
more-code-about = 友だちと 同じ ラウンドで スコアを きそおう。
replays-title = リプレイ
more-replays-about = セーブした ラウンドを 見る。
more-feedback-about = バグや アイデアを 書きのこす。
more-credits-about = フォント、ライブラリ、ライセンス。
more = そのた
quit-title = おわる？
quit-question = セーブできていないので、いま おわると { $rounds }ラウンド分が きえるよ。ひらいている間は セーブを ためしつづけるよ。
quit-anyway = それでもおわる
replays-entry = { $player }、{ $mode }、{ $score }
replays-unreadable = セーブした リプレイを 読めません：{ $cause }。
replays-none = リプレイは まだ ないよ。けっかの「くわしく」の「シェア」で セーブできるよ。
replays-choose = ファイルをえらぶ
rules-pointer = マウスか タップ
rules-keyboard = キーボード
rules-gamepad = パッド
rules-pause = でポーズ
rules-controls = { $device }：{ $controls }
rules = ルール
share-about = このコードで、友だちも 同じ ラウンドで きみの { $score }点に ちょうせんできるよ。
share-code = コード { $code }
share-where = メニューの「そのた」で 入れてもらおう。
share-copy = コードコピー
share-save = リプレイセーブ
share = シェア
share-refused = このラウンドは リプレイに できません：{ $cause }。
done = OK
entry-full = 入れられるのは { $most }文字までだよ。
wardrobe-own-cat = きみのネコ
wardrobe = きせかえ
wardrobe-wear = つける
wardrobe-worn = つけた
wardrobe-detail = { $task }。{ $state }
wardrobe-put-on = { $reward }を つけた。
wardrobe-taken-off = { $reward }を はずした。
wardrobe-locked = もらうには：{ $task }。
watch-again = もう1回 見る
watch-by = { $player }：{ $score }
watch-double = 2ばいそく
watch-skip = 先へ とばす
watch-save = セーブ
watch-gone = もう のこっていません

## Playing a round

watch = 見る
details-modes = モード
details = くわしく
details-board = ランキング
details-slowed-board = はやさ { $speed }%の ランキング
details-alone = 自分の きろくの 中で { $own }。{ $board }に いるのは きみだけ。
details-placed = { $board }で { $players }人中 { $rank }、自分の きろくの 中で { $own }。
details-challenge = きろくしたよ。コードなので ランキングなし。
details-night = きろくしたよ。うしみつどきの ランキングは べつだよ。
details-seeded = きろくしたよ。シードありは ランキングなし。
details-unranked = きろくのみ。ランキングなし。
score = スコア
best = ベスト
to-beat = めざせ
time = 時間
hud-replay = リプレイ
practice = れんしゅう
hud-slowed = はやさ { $speed }%
hud-mode = モード
hud-seeded = シード
hud-challenge = チャレンジ
tonight = 今夜
lobby-challenge = チャレンジ！ { $score }点を こえられる？
lobby-night = { night-title }：1回だけの 本番
lobby-practice = { night-title }：れんしゅう
start = スタート
pause = ポーズ
hint-saving-fails = セーブできません：{ $cause }。
hint-notice = お知らせが あるよ。ポーズして 読もう。
menu = メニュー
reset-title = リセット？
reset-question = 新しい ベストの { $score }点が きえるよ。「やめる」なら のこるよ。
reset = リセット
pause-menu-night = 本番は あとで つづけられる。
pause-menu-host = あとで つづけられる。
stop-title = やめる？
stop-question = やめると もう つづけられないよ。「メニュー」なら あとで つづけられるよ。
replace-title = つづきを おわらせる？
replace-question = { $round }の つづきが あるよ（スコア { $score }）。あたらしく はじめると もう つづけられないよ。
replace-no = のこす
replace-yes = あたらしく はじめる
pause-menu-about = ここで おわり。きろくは のこる。
resume = つづける
pause-resume-about = ゲームに もどる。
stop = やめる
pause-stop-about = ここで おわって、けっかを 見る。
pause-reset-about = きろくせずに はじめから。
pause-rules-about = あそびかた。
pause-settings-about = 音、がめん、そうさ。
paused = ポーズ中
result-unlocked = ゲット：{ $reward }
result-lead = リード { $points }
play-again = もう1回
result-challenge-won = チャレンジの { $score }点を こえた！
result-challenge-tied = チャレンジの { $score }点に ならんだ。
result-challenge-lost = めざす スコアは { $score }点だった。
result-night = +{ $points }点、ここまで { $total }点
result-practice = れんしゅうで { points }。
result-new-best = 新きろく！
result-best = ベストは { $score }点。
result-win-for-medal = しあいに かてば メダル！
result-next-medal = つぎの メダルまで あと{ $more }点！
result-wear = つける
players-remove-title = けす？
players-remove-question = { $name }の データは、きろくも ごほうびも ぜんぶ きえて、もどせないよ。
players-remove = けす
players-add = 作る
players-new = 新プレイヤー
players-rename = 名前がえ
players-new-name = 新しい名前
players = プレイヤー
players-about = だれが あそぶ？ きろくは ひとりずつ のこるよ。
little-question = { $name }は 小さい子？
little-no = 字が 読める
little-yes = 小さい子
little-about = 小さい子は ゆっくりの はやさと ネコの手で、やさしく あそべるよ。
grown-ups-sum = 大人の人へ：{ $first } かける { $second }は？
grown-ups-wrong = ちがうよ。大人の人に 聞いてね！
players-evenings = パーティー：{ $played }回 あそんで { $won }回 かった。
players-playing = { $name }が あそぶよ。
finish = おわる
game-and-mode = { $game }・{ $mode }
medal-bronze = どうメダル
medal-silver = ぎんメダル
medal-gold = 金メダル
round-taken = そのラウンドは べつの ウィンドウで プレイ中か、もう おわっています。
round-unplayable = このバージョンでは つづきが できません。ここまでの スコアは のこります。
night-tried-elsewhere = これは れんしゅう。今夜の 本番は べつの ウィンドウで はじまっているよ。
points-won = +{ $points }
replay-refused = リプレイを 見られません：{ $cause }。
lobby-repeat = で いまの ようすを 読み上げ

## Settings

setting-language = ことば
language-system = パソコンと 同じ
setting-sound = 音
setting-music = 音楽
setting-effects = こうか音
setting-mute = 音なし
setting-picture = がめん
setting-full-screen = フルスクリーン
setting-text-size = 文字の大きさ
setting-plain-font = 読みやすい文字
setting-high-contrast = くっきりした色
setting-reduced-motion = うごきを へらす
setting-pad = パッド
setting-play = プレイ
setting-own = { $name }だけの せっていだよ。
setting-scan-pace = スキャンの時間
seconds-and-tenths = { $seconds }.{ $tenths }びょう
setting-game-speed = ゲームのはやさ
setting-step-aim = 1マスずつ ねらう
setting-one-switch = 1スイッチで スキャン
setting-swap = パッドの 下と右の ボタンを 入れかえ
setting-rumble = しんどう
settings = せってい

## Codes and replay files

code-too-long = 長すぎるよ。コードは アルファベットと 数字で { $length }文字だよ。
code-stranger = コードは アルファベットと 数字だけ。{ $character } は つかえないよ。
code-length = コードは { $length }文字だよ。これは { $found }文字 あるよ。
code-mistyped = コードに うちまちがいが あるよ。1文字ずつ たしかめてね。
code-other-version = モードや ルールが ちがう、べつの バージョンの コードだよ。
no-such-file = ファイルが 見つかりません
replay-other-file = Black Cat Arcade の リプレイでは ありません
replay-damaged = こわれているか、リプレイでは ありません（{ $cause }）
replay-newer = もっと 新しい バージョンの ものです
replay-too-large = 大きさが 1 MiB を こえています
replay-too-long = そうさが { $most }回を こえています
replay-out-of-order = こわれています。{ $step }手目の 時間の じゅんが ちがいます
replay-against-rules = こわれています。{ $step }手目が ルールいはんです
replay-wrong-score = { $claimed }点と ありますが、計算すると { $actual }点です
replay-no-mode = このバージョンに モード { $mode } は ありません
replay-no-version = そのバージョンは ありません
replay-speed = はやさ { $speed } が 50から 100の 間に ありません
replay-endless = ラウンドが おわりません

## The settings file

settings-heading = Black Cat Arcade の せっていです。書いた コメントは のこります。
settings-mistake = { $path }、{ $problem }。なおすまで せっていは セーブされません。
settings-remark = { $path }、{ $problem }。
file-unreadable = { $path } を 読めません：{ $cause }。
settings-unsaved = せっていを { $path } に セーブできません：{ $cause }。
fault-not-a-file = ファイルでは ありません
settings-too-large = { $kilobytes } KB を こえています
settings-range = { $least }から { $most }までの せい数
settings-range-in-steps = { $least }から { $most }までの { $step }きざみの せい数
settings-line = { $line }行目：{ $cause }
settings-syntax = `{ $written }` を 読めません：{ $cause }
settings-twice = { $name } が 2回 あります
settings-wrong-value = { $name } は { $found } ではなく { $allowed } に してください
settings-not-a-table = { $name } は [{ $name }] で はじまる テーブルに してください
settings-unknown = { $name } という せっていは ないので、とばします
settings-misplaced = { $name } は さいしょの [table] 見出しより 上に 書きます
settings-not-names = { $name } は { $found } ではなく、" で かこんだ 名前の リストに します
settings-true-or-false = true か false

## Moving house

moving = おひっこし
more-moving-about = みんなの きろくを べつの パソコンへ。
more-packs-about = きせかえを ふやす。
moving-about = 「書き出す」で プレイヤー、ラウンド、チケット、きせかえが 1つの ファイルに なるよ。べつの パソコンで 読みこめば、どちらの データも のこるよ。
moving-files = Black Cat Arcade データ
export = 書き出す
export-done = ぜんぶ { $path } に セーブしたよ
export-exists = { $path } は もう あります。べつの 名前に してください。
export-failed = { $path } に 書きこめません：{ $cause }。
import = 読みこむ
import-title = 読みこむ？
import-checking = ファイルを しらべています…
import-nothing = そのファイルに 新しいものは ないよ。
import-adds = プレイヤーが { $players }人、ラウンドが { $rounds }回、名前や きせかえなどが { $choices }こ ふえるよ。
import-apart = ファイルの { $name }は ここの { $name }とは べつの 人。名前は { $given }に なるよ。
import-same-person = ファイルの { $name }は ここの { $name }
import-joins = { $name } in that file is taken for { $name } here, so the two become one. To stop that, add --keep-apart and the name.
import-ask-join = Is { $name } in that file the same person as { $name } here? (y/n)
import-ask = Go on? (y/n)
import-progress = 読みこみ中：{ $percent }%
import-done = 読みこんだよ。
import-cancelled = 何も かわっていません。
import-wrong-file = { $path } は こわれているか、Black Cat Arcade の データでは ありません。{ import-cancelled }
import-unreadable = { $path } を 読みこめません：{ $cause }。{ import-cancelled }
import-unsaved = セーブできないので、{ $path } を 読みこめません：{ $cause }。{ import-cancelled }

## Faces and turns

face = きみの顔
face-offer = 名前と 顔を きめる
face-cat = ネコ
face-pumpkin = カボチャ
face-ghost = おばけ
face-witch = まじょ
face-vampire = ドラキュラ
face-mummy = ミイラ
face-skull = ドクロ
face-bat = コウモリ
face-owl = フクロウ
face-wolf = オオカミ
face-frog = カエル
face-monster = かいぶつ
colour-orange = オレンジ
colour-yellow = 黄色
colour-green = みどり
colour-teal = 青みどり
colour-blue = 青
colour-purple = むらさき
colour-pink = ピンク
colour-red = 赤
your-turn = こうたい
your-turn-about = つぎは だれが 同じラウンドを やる？
your-turn-lobby = { $name }、{ $rival }の { $score }点を こえられる？
your-turn-winner = { $name }の かち！
your-turn-draw = 引き分け！
pick-new = 新しい人
guest-title = 2人目の せき
guest-about = あいては だれ？ パッドや キーボードは 1人1つでも、2人で 1つでも いいよ。
guest-button = VS { $name }
not-your-turn = きみの番じゃないよ。
household = うちのみんな
household-medals = メダルと パーティーで かった数
household-player = { $name }：金 { $gold }、ぎん { $silver }、どう { $bronze }
household-record = { $mode }：{ $name }、{ $score }
household-open = { $mode }：まだ いない
household-nobody = まだ いない
result-record-taken = { $name }の きろくを ぬいた！

## Tickets and prizes

tickets = チケット{ $count }まい
result-tickets = { tickets } ゲット！
counter-in-hand = 手もち：{ $count }まい
counter-ask-title = もらう？
counter-ask = { $reward }は { tickets }。
counter-buy = もらう
counter-unsaved = ほぞんできない あいだは もらえないよ：{ $cause }。
counter-short = { $reward }まで あと{ $count }まい。あそぶたびに チケットが もらえるよ！
reward-hat-party = 三角ぼうし
reward-flame-heart = ハートのほのお
reward-back-sweets = おかしのカード
reward-paw-candy = アメの手
reward-hat-sailor = 船のりのぼうし
reward-hat-toadstool = どくキノコ
reward-paw-mummy = ミイラの手
reward-hat-ice-cream = おっこちアイス
reward-back-big-top = サーカスカード
reward-flame-ghost = おばけのほのお
reward-hat-jester = ピエロのぼうし
reward-paw-patchwork = かいぶつの手
reward-hat-cauldron = 大なべぼうし
reward-back-lighthouse = とう台のカード
reward-hat-pirate = 海ぞくのぼうし
reward-flame-sparkler = 花火
reward-paw-crab = カニのハサミ
reward-hat-seagull = カモメのす
reward-back-wheel = かんらん車カード
reward-hat-octopus = タコ
reward-flame-rainbow = にじのほのお
reward-back-ship = ゆうれい船カード
reward-paw-dragon = ドラゴンの手
reward-hat-carousel = メリーゴーランド
night-grade = { $stars ->
        [1] 子ネコ
        [2] しのびネコ
        [3] やみ夜のネコ
       *[other] まじょのネコ
    }
night-grade-spoken = { night-grade }、星{ $most }つ中 { $stars }つ
night-prize = ごほうび：{ tickets }
night-streak = { $nights }日 れんぞく
night-countdown = つぎの夜まで あと{ $hours }時間{ $minutes }分。
night-missed = この夜は すぎちゃったけど、れんしゅうなら できるよ。
calendar-missed = あそばなかった夜。れんしゅうは OK。

## Prize packs

packs = けいひんパック
packs-about = パックで きせかえが ふえるよ。ここで zipを 入れてね。
pack-add = パックを足す
pack-entry = { $name }：きせかえ{ $looks }こ
pack-remove-question = 入れなおすまで、{ $name }の きせかえは つかえなくなるよ。きろくは きえないよ。
pack-installed = { pack-entry }を 入れたよ。
pack-removed = パックを けしたよ。
pack-unknown = id が { $id } の パックは 入っていません。
pack-unwritable = { $path } を 書きかえられません：{ $cause }。
pack-stray = { $path } は まだ つかえません。フォルダーの 外に 出してから、パックとして 入れてください。
pack-unusable-notice = { $refusal }{ more } > { packs } で けせます。
pack-unusable = { $id }：つかえません
pack-unusable-question = パック { $id } は つかえないよ。けしても きろくは きえないよ。
pack-refused = { $path } は つかえない パックです：{ $cause }。
pack-unreadable = 読めません（{ $cause }）。ひらく けんげんが あるか たしかめてください
pack-folder = これは フォルダーです。zipに してから 入れてください
pack-not-zip = zipファイルでないか、こわれています。ダウンロード しなおすか、フォルダーを .zip に してください
pack-too-large = 中みが { $megabytes } MiB か { $files }ファイルを こえています。つかわない ファイルを へらしてください
pack-password = パスワードが ついています。パスワードなしで zipに しなおしてください
pack-compression = あっしゅくの 方しきが ちがいます。ふつうの Deflate で zipに しなおしてください
pack-damaged = 中の { $file } が こわれています。ダウンロード しなおすか、zipに しなおしてください
pack-outside = パス { $file } が フォルダーの 外です。ファイルは ぜんぶ pack.toml の フォルダーに 入れてください
pack-no-manifest = pack.toml が ありません。絵と いっしょに zipに しなおしてください
pack-many-manifests = pack.toml が 2つ いじょう あります。パックは 1つずつ zipに してください
pack-misnamed = pack.toml ではなく { $file } が あります。名前を pack.toml だけに してください
pack-nested = 中に べつの zip、{ $file } が あります。それを とり出して 入れてください
pack-encoding = pack.toml が UTF-8 では ありません。テキストエディターで ひらいて、UTF-8 で セーブしてください
pack-manifest = pack.toml の { $line }行目：{ $cause }
pack-syntax = `{ $written }` を 読めません。文字は name = "ぼうし"、数は price = 80 のように、記ごうと 数字を 半角で 書いてください
pack-backslash = バックスラッシュ（円マーク）ではなく、"img/hat.png" のように / を 書いてください
pack-odd-space = ぜん角などの とくべつな スペースが あります。半角の スペースに してください
pack-repeated = `{ $written }` は 2回目です。この行を けすか、上に [[looks]] と 書いて 新しい きせかえに してください
pack-unknown-field = 「{ $field }」という こう目は ありません。けすか、{ $fields } の どれかに してください
pack-no-field = ここからの ぶぶんに { $field } が ありません。その行を 足してください
pack-not-text = { $field } の あたいを 半角の " で かこんでください
pack-newer = もっと 新しい バージョン用です。ゲームを 新しくしてください
pack-format = format が 1 では ありません。pack.toml の はじめに format = 1 と 書いてください
pack-looks = きせかえは 1から { $most }こに します。1つずつ [[looks]] の 行で はじめてください
pack-id = id「{ $id }」は 小文字、数字、ハイフンで 1から { $most }文字に します
pack-name = 名前「{ $name }」は 1行で 1から { $most }文字に します
pack-slot = スロット「{ $slot }」は ありません。あるのは { $slots }
pack-twice = id「{ $id }」の きせかえが 2つ あります。どちらかを かえてください
pack-price = 「{ $id }」の ねだんは 1から { $most }の せい数で、price = 80 のように 書きます
pack-no-picture = 絵 { $file } が ありません。zipに 入れるか、pack.toml の 名前を なおしてください
pack-code-page = zipの 中の 名前が 古い 文字コードなので、絵 { $file } が 見つかりません。名前を aから zと 数字だけに して、pack.toml も なおしてください
pack-not-png = { $file } は PNGでないか、こわれています。PNGで セーブ しなおしてください
pack-size = { $file } は { $found } ピクセルです。{ $wanted } に してください

## Party Night

party-title = パーティーの夜
party-signboard = パーティ/の夜
party-evening = パーティー
party-blurb = 2人から 4人で、ならんで あそぼう。
party-to-join = でさんか
party-help-join = 何か おして せきに つこう。パッドの ボタン、文字キー、矢じるし、テンキー、せきの よこの クリック、どれでも いいよ。
party-help-sweets = じゅん位で おかしが 5、3、2、1こ もらえて、さいごの ラウンドは 2ばい。みんなで とった 星 1つで、1こずつ もらえるよ。さい下位の 人が つぎの ゲームを えらぶよ。
party-help-pass = コントローラーが 足りなければ、1つを 回して じゅん番に あそぶよ。ひとりに 1つ いる ゲームは 出ないよ。
party-rounds = { $rounds }ラウンド
party-advice-nobody = 何か おして せきに つこう。
party-advice-alone = 友だちも 何か おして さんか！ このまま はじめると CPUと たいせん。
party-advice-join = 何か おして さんか。せきを えらぶと かえられるよ。
party-advice-pass = コントローラーを 回して あそぶよ。自分のが ある人は 何か おしてね！
party-advice-full = みんな そろった。せきを えらぶと かえられるよ。
party-empty = あき
party-joined = { $name }が さんか：{ $device }。
party-who = だれの せき？
party-advice-pick = 左右で 自分を えらんで、けっていしよう。
party-advice-needs-devices = この ゲームは、ひとりに 1つ コントローラーが いるよ。
party-some-need-devices = くらい 色の ゲームは、ひとりに 1つ コントローラーが いるよ。
party-one-game = 1ゲーム
party-kind-alone = こじんせん
party-kind-sides = チームせん
party-kind-together = きょう力
party-against = たい
party-practice = おためし
party-arrow-keys = 矢じるしキー
party-not-that = 今は えらべないよ。
party-nudge = みんなが { $name }を まっているよ。
party-pass-over = { $name }を とばす
party-pick = { $name }が ゲームを えらぶよ。
party-take-seat = せきを かえるには、もっている コントローラーで 自分の 名前を おしてね。
party-stars = 星：{ $stars }
party-stars-of = 星：{ $all }こ中 { $stars }こ
party-star-won = 星を ゲット！
party-pad = パッド
party-letters = 文字キー
party-arrows = 矢じるしとテンキー
party-pointer = ポインター
party-passes = 回して つかう
party-guest = ゲスト
party-weak = チク
party-middling = ギア
party-strong = ビュン
party-strength = { $level ->
        [0] よわい
        [1] ふつう
       *[other] つよい
    }
party-people = 人
party-computers = CPUプレイヤー
party-vacate = せきを あける
party-helping = ネコの手
party-helping-about = 小さい子や ゆっくりな人は、ネコの手を かりよう。
party-round = ラウンド { $round }/{ $rounds }
party-last-round = さいごの ラウンドは 2ばい！
party-ready = OK！
party-not-ready = まだ
party-everyone-ready = じゅんびが できたら おしてね
party-turn = { $seat }の番だよ。
party-round-over = ラウンド おわり。
party-standings = じゅん位
party-sweets = おかし{ $sweets }こ
party-haul = 今回 { points }：+{ $sweets }
party-lost = { $seat }の コントローラーが ないよ。あいているもので 何か おして すわろう。
party-lost-pass = 回して つかう
party-lost-leave = ここで ぬける
party-over = パーティーは おひらき
party-shared-win = そろって 1位！
party-rematch = もう1回
party-change = せきがえ
award-quickest-paw = はやわざ名人
award-quickest-paw-for = { $value }ミリびょうで タッチ。
award-surest-paw = 百ぱつ百中
award-surest-paw-for = からぶり なしで { $value }回 タッチ。
award-sharp-nose = さがし名人
award-sharp-nose-for = ネコを { $value }回 見つけた。
award-sly-cat = かくれ名人
award-sly-cat-for = { $value }回 にげきった。
award-strong-paw = 力もち
award-strong-paw-for = でかネコを { $value }回 おさえた。
award-watchful = 見はり名人
award-watchful-for = ネコを { $value }回 つかまえた。
award-mighty-tug = つな引き名人
award-mighty-tug-for = ほうきを { $value }回 引いた。
award-top-step = てっぺん
award-top-step-for = かいだんを { $value }回 しあげた。
award-stair-builder = かいだん名人
award-stair-builder-for = カードを { $value }まい おいた。
award-bat-counter = 数え名人
award-bat-counter-for = { $value }回 ぴったり 数えた。
award-ghost-catcher = おばけハンター
award-ghost-catcher-for = おばけを { $value }回 見つけた。
award-cat-tagger = ネコとり名人
award-cat-tagger-for = ネコに { $value }回 タッチ。
award-boldest-call = ゆうきまん点
award-boldest-call-for = かくりつ { $value }%を 当てた。
award-biggest-pot = 大もりなべ
award-biggest-pot-for = いちどに { $value }点 キープ。
award-card-reader = よそう名人
award-card-reader-for = { $value }回 当てた。
award-narrowest-escape = ぎりぎりセーフ
award-narrowest-escape-for = ろうそく のこり{ $value }本で セーフ。
award-curse-dodger = のろいよけ名人
award-curse-dodger-for = { $value }回 セーフ。
award-good-sport = ナイスプレイ
award-good-sport-for = { $value }ラウンド あそんだ。
scramble-title = はやどり
scramble-blurb = ネコに タッチで 1点。いちばん はやい人は もう1点！
scramble-help = ネコの手：ネコが きみを まってくれる。まけている間は 点も ふえるよ。
scramble-aim = ねらう
scramble-keypad = テンキー
scramble-go = GO!
scramble-handover = { $name }の番だよ！
scramble-cats-left = のこりのネコ：{ $count }
coven-title = まじょ会
coven-blurb = 大きい？ 小さい？ なべに ためて、はずす前に キープ！ ひとりだけ 当たると 3ばい！
coven-help = ネコの手：はずれても、なべの 半分は キープされるよ。
coven-row = { $row }/{ $rows }れつ
coven-ask-all = みんな こっそり えらぼう！
coven-card = { $number }/{ $all }
coven-aside = +1点？
coven-ask-one = { $name }：大きい？ 小さい？ キープ？
coven-forgiven = 「{ $call }」は はずれ。でも セーフ。
coven-alone = +{ $points }!!
coven-wrong = はずれ
coven-saved = セーフ
coven-in = さんか
coven-out = 休み
cursed-title = のろい
cursed-blurb = じゅん番に 数を 言おう。のろいの数を 言うと、ほかの みんなに 点が 入る！
cursed-help = ネコの手：まけていると パスが もらえる。さいごの 1本では じどうで つかうよ。
hunt-ghost = おばけ { $number }/{ $all }
hide-title = かくれんぼ
hide-blurb = ひとりが あなに かくれて、みんなは 1つずつ ふさぐよ。見つからなければ あなの おかしを ゲット。見つけた人は 2こ！
hide-help = ネコの手：まけている間は、見つかっても おかしを 1こ もらえるよ。
hide-turns-left = あと{ $count }回
hide-hiding = { $name }、あなに かくれよう！
hide-close-eyes = { $name }が かくれるよ。みんな 目を とじて！
hide-done = もういいよ！ 目を あけて
hide-seek = { $name }は どこ？ あなを ふさごう！
hide-found = { $name }、見つけた！
hide-unfound = { $name }が おかしを ゲット！
watch-party-title = 夜の見はり
watch-party-blurb = みんなで ネコを つかまえて 星を とろう。きみの 顔を つけた ネコは きみ せんよう。でかネコは ふたりで！
watch-party-help = ネコの手：きみの ネコと でかネコが 長く まってくれるよ。
watch-party-caught = つかまえた：{ $caught }/{ $cats }
watch-party-collared = { $name }の ネコ
watch-party-fat = でかネコ
tug-title = ほうき引き
tug-blurb = カードが つぎつぎ めくれるよ。矢じるしの とおり 大きい・小さい カードに 先に とびついて、ほうきを 引こう。おてつきは 1歩 もどる。5歩で かち！
tug-help = ネコの手：ひと足 先に とびつけるよ。
tug-pounce = とびつく
tug-calls-left = あと{ $count }回
tug-higher = { $card }より 大きい！
tug-lower = { $card }より 小さい！
tug-right = { $name }が 引いた！
tug-wrong = { $name }、おてつき！
tug-nobody = ほうきは うごかない。
tug-level = ほうきは まんなか。
tug-lead = { $steps }歩 リード：{ $names }。
stairs-title = かいだん
stairs-blurb = じゅん番に あいた だんへ カードを おこう。小さい数は 下、大きい数は 上。どこにも おけないと いのちが へるよ。
stairs-help = ネコの手：おすすめの だんだけ 光るよ。
stairs-step = { $number }だん目
stairs-fits = ここに おけるよ
stairs-does-not-fit = ここには おけないよ
stairs-number = { $number }/{ $all }かい
stairs-laid = { $laid }/{ $needed }まい
stairs-ask = { $name }、{ $card }を どこに おく？
stairs-no-room = { $card }は おけない！ いのちが 1つ へるよ。
stairs-full = てっぺんに ついた！
stairs-fallen = この かいだんは いのち ゼロ。
bats-title = コウモリ数え
bats-blurb = とんでいく コウモリを 数えよう。おばけは 数えないでね。その数の ろうそくを えらんで、ぴったりなら 2点。
bats-help = ネコの手：1つ ちがいでも ぴったりに なるよ。
bats-flight = むれ { $number }/{ $all }
bats-count = コウモリを 数えよう！
bats-not-ghosts = おばけは ぬかして、コウモリを 数えよう！
bats-ask = 何びき いた？ ろうそくを えらぼう。
bats-answer = コウモリの 数は { $count }！
bats-result = { $count }を えらんで +{ $points }
hunt-title = おばけさがし
hunt-blurb = おばけは どれかの ろうそくの うしろ。いっせいに えらぶと、いない ところは 火が きえるよ。手分けして、チャンスが なくなる前に 見つけよう！
hunt-help = ネコの手：となりの ろうそくも しらべられるよ。
hunt-volleys-left = あと{ $count }回
hunt-ask = { $low }から { $high }の どこかに いるぞ。手分けして さがせ！
hunt-found = 見つかった！ { $number }に いたぞ！
hunt-escaped = ざんねん！ { $number }に いたぞ。
cursed-pass = パス
cursed-hidden = 数に のろいを かけたぞ！
cursed-ask = { $name }、{ $low }から { $high }の どれ？
cursed-ask-last = { $name }、もう { $number }しか ない！
cursed-passed = { $name }は パス。
cursed-named = { $number }は のろいの数！ { $name }、ざんねん。
cursed-others-score = ほかの みんなに 点！

## Nine Lives

lives-title = 9つのいのち
lives-signboard = 9つの/いのち
lives-blurb = 9つの へやを のぼって ランプを めざせ。おかしを ノルマまで あつめ、おまもりで 何ばいにも しよう。
lives-hint = で ドアや おまもりを えらぶ
lives-moon = { $moon }の月
lives-quiet-moon = のんびり{ $moon }
lives-moon-1-rule = はじめの 月。とくべつな ルールは なし。
lives-moon-2-rule = ねだんが どれも 魚1ぴき分 上がり、2かいから 上の ノルマが ふえる。
lives-moon-3-rule = 前の月の ルールに くわえて、のろいの おまもりが 1つ もつまで まざり、ノルマが また ふえる。
lives-moon-4-rule = 前の月の ルールに くわえて、どのボスも ルールが 2つに なる。
lives-moon-5-rule = 前の月の ルールに くわえて、もてる おまもりが 1つ へり、さいごの ノルマが ふえる。
lives-locked = { $moon }の月を クリアすると ひらくよ。
lives-quiet = のんびりコース
lives-quiet-about = 時間に おわれる へやは なし。ランキングは べつだよ。
lives-help-rooms = 3かいだてに へやが 9つ。どのへやも みじかい ゲームが 1つで、おかしの ノルマが あるよ。
lives-help-sweets = ネコを つかまえたり、カードや 数を 当てたりすると「当たり」。おかし×ばいりつ分 もらえるよ。
lives-help-charms = へやの あとは、おまもりか いのち1つを もらえる。おまもりは 左から じゅんに はたらくよ。足すものを 左、かけるものを 右に おこう。
lives-help-lives = ノルマに 足りないと いのちが 1つ、4分の3より 下なら 2つ、半分より 下なら 3つ へる。いのちが なくなると おしまい。
lives-help-bosses = どのかいも さいごは ボス。ルールを 1つ やぶるよ。かつまで 何回でも たたかおう。いちばん上の ボスとは ぜんぶの ゲームを じゅんに するよ。
lives-help-moons = ランプに つくと つぎの月が ひらく。月は 5つで、ルールが 1つずつ ふえるよ。ランプの 先へも、行けるところまで のぼれる。
lives-book = 図かん
lives-charms = おまもり
lives-bosses = ボス
lives-unmet = まだ 見つけていないよ。
lives-room = へや { $room }/{ $rooms }
lives-rooms = へや
lives-pick-door = ドアを えらぼう
lives-boss-now = ボスだ！
lives-boss-ahead = このかいの ボス（{ $game }）：{ $rule }
lives-target = ノルマ
lives-suited = やくに立つ おまもり：{ $charms }
lives-lesson-target = おかしを ノルマまで あつめよう。足りないと いのちが へるよ。
lives-lesson-twist = ドアには、そのゲームに 合う きみの おまもりが 出るよ。
lives-lesson-boss = ボスは ルールを やぶるよ。ノルマに とどくまで 通してくれない。
lives-lesson-charms = おまもりを もらおう！ ずっと つかえて、当たりの おかしが ふえるよ。
lives-pick-charm = おまもりを えらぼう。
lives-take-life = おまもりなしで いのち +1
lives-take-none = おまもりなし
lives-hand-full = もう もてないよ。どの おまもりを 手ばなす？
lives-held = おまもりは、合う へやなら どこでも はたらくよ。
lives-order = おまもりは 左から はたらくよ。おすと うごかせる。
lives-place = { $places }つ中 { $place }番目
lives-count = { $sweets }/{ $target }
lives-so-far = おかし：{ $target }こ中 { $sweets }こ
lives-gain-plus = +{ $plus }×
lives-gain-times = ×{ $times }
lives-sum = { $sweets } かける { $multiplier } は { $total }
lives-forgiven = セーフ。
lives-target-met = ノルマクリア！
lives-passed = ノルマクリア：{ $sweets }/{ $target }！
lives-fell-short = { $target }このうち { $sweets }こだけ。いのちが { $lives }つ へった。
lives-bare = 当たり{ $count }回で { $sweets }こ
lives-won = ランプが ともった！
lives-stopped = ぼうけんは ここまで
lives-best-payment = いちばんの当たり
lives-help-fish = ノルマの 2ばい、4ばい、8ばいで 魚が 1ぴきずつ もらえる。魚で おまもりの えらびなおし、いのち、金ぴかが 買えるよ。金ぴかの おまもりは 2回 はたらく。
lives-help-doors = ドアには、今の おまもりでの 見こみと ごほうびが 出るよ。おばけドアは ノルマが 2ばいで、おまもりが 金ぴかに なる。
lives-boss-of-floor = { $floor }かいの ボス（{ $game }）：{ $rule }
lives-every-game = ぜんぶの ゲーム
lives-phase = ステージ { $phase }/{ $phases }
lives-lesson-forecast = ドアには、今の おまもりで うまく いきそうかが 出るよ。
lives-lesson-prize = ノルマに とどくと、ドアの ごほうびも もらえるよ。
lives-lesson-haunted = おばけドアは ノルマが 2ばい。とどけば つぎの おまもりが 金ぴかに なるよ。
lives-lesson-gilded = おまもりを えらぼう。金ぴかだから 2回 はたらくよ！
lives-lesson-fish = ノルマの 2ばい、4ばい、8ばいで 魚が もらえる。ここで つかってから、おまもりを えらぼう。
lives-safe = よゆう
lives-close = ぎりぎり：いのち{ $lives }つが ピンチ
lives-out-of-reach = むりそう：いのち{ $lives }つが ピンチ
lives-forecast-coming = 考え中…
lives-prize-fish = ごほうび：魚
lives-prize-life = ごほうび：いのち
lives-prize-charm = ごほうび：おまもりの こうほ +1
lives-haunted = おばけドア：金ぴかの おまもり
lives-next-doors = つぎの ドア：
lives-give-up = あきらめる
lives-give-up-title = あきらめる？
lives-give-up-question = ぼうけんは ここで おわり。スコアは のこるよ。
lives-fish = 魚
lives-fish-earned = 魚 ゲット！
lives-next-fish = つぎの 魚は { $sweets }こで
lives-buy-offer = えらびなおす
lives-buy-life = いのち
lives-buy-gilding = 金ぴかに する
lives-price = ねだんは 魚 { $price }。もっている 魚は { $fish }。
lives-which-to-gild = 金ぴかの おまもりは 2回 はたらくよ。どれに する？
lives-rare = レア
lives-cursed = のろい
lives-gilded = 金ぴか
lives-idle = ここでは はたらかない。
lives-asleep = ねむっている。
lives-charm-count = 今の カウントは { $count }。
lives-earned = おかし：{ $sweets }
lives-earned-about = おかし：やく{ $sweets }
lives-earned-fish = 魚：{ $fish }
lives-swap-close = ボスが ぎりぎりに なるよ。
lives-swap-out-of-reach = ボスが むりそうに なるよ。
lives-leave-now = もう 出る
lives-leave-cost = { $lives ->
        [0] いのちは へらない。
       *[other] いのちが { $lives }つ へる。
    }
lives-sum-capped = { $sweets } かける { $multiplier }、でも { $total } まで
lives-thousands = { $count }K
lives-millions = { $count }M
lives-room-past-lamp = へや { $room }（ランプの 先）
lives-rooms-missed = とどかなかった ノルマ：{ $count }
lives-lamp-about = クリアは もう きまり。ここで おわっても、もっと のぼっても いいよ。ノルマは 1.6ばいずつ ふえる。
lives-finish = おわる
lives-climb-on = もっと のぼる
lives-on-to-moon = { $moon }の月へ
lives-defeat = 「{ $room }」で おしまい。おかしは { $target }こ中 { $sweets }こ。
lives-new-charms = 新しい おまもり
lives-new-cat = 新しい ネコ：{ $cat }
lives-cats = ネコ
lives-collection = コレクション
lives-book-about = えらぶと せつめいが 読めるよ。スタンプは、それで クリアした いちばん上の 月。
lives-stamp = これで { $moon }の月を クリアしたよ。
lives-heights = 高さ
lives-heights-about = この月で、1回の ぼうけんで クリアした へやの 数の きろく。
lives-height-row = { $rank }位、{ $name }。クリアした へや：{ $rooms }
lives-feat-best = まだ つかえない。{ $what }（1回の ぼうけんで）：{ $part }/{ $whole }。
lives-feat-sum = まだ つかえない。{ $what }（これまでの 合計）：{ $part }/{ $whole }。
lives-tally-bosses = たおした ボス
lives-tally-height = クリアした へや
lives-tally-fish = もらった 魚
lives-tally-successes = 当たり
lives-tally-gilded = 金ぴかに した おまもり
lives-tally-haunted = クリアした おばけドア
lives-tally-best-payment = 当たり1回の おかし
lives-tally-won = ともした ランプ
climber-sooty = クロ
climber-sooty-rule = いのち9つ、おまもりなしで スタート。
climber-marmalade = ミカン
climber-marmalade-rule = 「つりざお」を もって スタート。でも いのちは 6つだけ。
climber-duchess = ヒメ
climber-duchess-rule = 金ぴかの「毛糸玉」を もって スタート。でも もてる おまもりが 1つ 少ない。
climber-smudge = ブチ
climber-smudge-rule = 金ぴかの「大あな」を もって スタート。でも おまもりの こうほが 1つ 少ない。
climber-wisp = ユラリ
climber-wisp-rule = 「光のわ」を もって スタート。でも いのちは もどらない。
climber-patches = ミケ
climber-patches-rule = 「カボチャ」を もって スタート。でも 2かいから 上の ノルマが 1.25ばい。

## Charms. Each has a name and one plain sentence, whose figures are those of the rules.

charm-cobweb = クモのす
charm-cobweb-rule = かどの あなの ネコは、ばいりつが 3ばい。
charm-fishbone = 魚のホネ
charm-fishbone-rule = どのネコも おかし +5。
charm-whiskers = ネコのひげ
charm-whiskers-rule = 0.6びょういないに つかまえた ネコは、ばいりつ +3。
charm-bell = 金のすず
charm-bell-rule = 6ぴきごとに 金のネコが 1ぴき ふえる。金のネコは おかし25こ。
charm-catnip = マタタビ
charm-catnip-rule = ネコが 12ひき ふえて、みんな 長く 顔を出す。
charm-broom = ほうき
charm-broom-rule = よこ1れつを まとめて タッチ。ネコは ばいりつ +2。
charm-lantern = ランタン
charm-lantern-rule = つぎに ネコが 出る あなで 目が 光る。ネコは おかし +3。
charm-ribbon = 赤いリボン
charm-ribbon-rule = 赤いカードが 出て 当たると、ばいりつが 3ばい。
charm-crown = 王かん
charm-crown-rule = 絵ふだが 出て 当たると、ばいりつが 5ばい。
charm-dice = ダイス
charm-dice-rule = 5、6、7、8、9の つぎの カードを 当てると、ばいりつが 4ばい。
charm-bat = コウモリ
charm-bat-rule = 「小さい」で 当てると、おかし +20。
charm-spyglass = 遠めがね
charm-spyglass-rule = 3まいに 1まい、カードが 先に 見える。よそうが 当たると ばいりつ +2。
charm-horseshoe = ていてつ
charm-horseshoe-rule = 数の ちがいが 2までなら どちらでも 当たり。よそうが 当たると おかし +5。
charm-sleeve = かくしエース
charm-sleeve-rule = よそうできる カードが 8まい ふえる。
charm-sock = くつ下
charm-sock-rule = おばけが き数か ぐう数か 教える。数を 当てると おかし +20。
charm-planchette = うらないばん
charm-planchette-rule = 1ちがいの 答えも 当たり。数を 当てると ばいりつ +2。
charm-wick = 長いろうそく
charm-wick-rule = のこり回数 1回につき、ばいりつ +2。
charm-teacup = カップ
charm-teacup-rule = おばけの かくす数が 2つ ふえる。
charm-eye = 三つ目
charm-eye-rule = 数を 3回までに 当てると、ばいりつが 3ばい。
charm-matchbox = マッチばこ
charm-matchbox-rule = 答える回数が 2回 ふえる。のこり回数 1回につき おかし8こ。
charm-pumpkin = カボチャ
charm-pumpkin-rule = いつでも ばいりつ +1。
charm-star = ラッキースター
charm-star-rule = 当たりが 5回 つづくごとに、ばいりつが 4ばい。
charm-plaster = キズテープ
charm-plaster-rule = へやごとに はじめの 3回は、ミスしても れんぞくが とぎれない。
charm-yarn = 毛糸玉
charm-yarn-rule = 当たり 3れんぞくから ばいりつ +1、6れんぞくから +2。
charm-halo = 光のわ
charm-halo-rule = そのへやで はじめて ミスするまで、ばいりつが 2ばい。
charm-garlic = ニンニク
charm-garlic-rule = ボスが あいてなら、ばいりつ +2。
charm-spring = バネ
charm-spring-rule = ミスの つぎの 当たりは、ばいりつが 5ばい。
charm-toadstool = どくキノコ
charm-toadstool-rule = もらってから ミスなしで おえた へや 1つにつき、ばいりつ +1。
charm-snail = マイマイ
charm-snail-rule = もらってから たおした ボス 1体につき、ばいりつ +1。
charm-gravestone = おはか
charm-gravestone-rule = へっている いのち 1つにつき、ばいりつ +1。
charm-hourglass = すな時計
charm-hourglass-rule = 前の 数のへやで のこした 回数 1回につき、ネコが 2ひき ふえる。
charm-mouse = ネズミ
charm-mouse-rule = 前の ネコのへやで つかまえた 2ひきにつき、カードが 1まい ふえる。
charm-compass = コンパス
charm-compass-rule = 前のへやと ちがう ゲームなら、ばいりつが 2ばい。
charm-mirror = かがみ
charm-mirror-rule = 左どなりの おまもりの まねをする。
charm-keys = カギのたば
charm-keys-rule = これより先に はたらいた おまもり 1つにつき、ばいりつ +1。
charm-skull = のろいのドクロ
charm-skull-rule = ばいりつが 2ばい。でも へる いのちは 3ばい。
charm-thorn = のろいのトゲ
charm-thorn-rule = ばいりつが 2ばい。でも ネコは はやく、同じ数は はずれ、答える回数は 1回 へる。
charm-longshot = 大あな
charm-longshot-rule = かくりつが 見える。40%より ひくい よそうが 当たると、ばいりつ +15。
charm-ladder = はしご
charm-ladder-rule = 「大きい」で 当てるたびに ばいりつ +1。「小さい」を えらぶと もとに もどる。
charm-seesaw = シーソー
charm-seesaw-rule = 前と ぎゃくの よそうで 当てると、ばいりつが 3ばい。
charm-bait = エサ
charm-bait-rule = にげられた つぎの ネコを つかまえると、ばいりつ +7。
charm-cushion = ざぶとん
charm-cushion-rule = にげる前の 0.3びょうで つかまえた ネコは、ばいりつが 3ばい。
charm-drum = たいこ
charm-drum-rule = ネコが 出ている間に からの あなを タッチすると、そのネコは おかし +12。
charm-ember = のこり火
charm-ember-rule = さいごの 1回で 数を 当てると、ばいりつが 5ばい。
charm-snuffer = 火けし
charm-snuffer-rule = きえた ろうそくを えらぶたびに、その数の ばいりつ +5。
charm-ivy = ツタ
charm-ivy-rule = 「小さすぎ」が 出るたびに、その数の おかし +30。
charm-rod = つりざお
charm-rod-rule = ノルマに とどくと、魚が 1ぴき もらえる。
charm-fishbowl = 金魚ばち
charm-fishbowl-rule = へやに もちこんだ 魚 1ぴきにつき、ばいりつ +1（+5まで）。
charm-gull = はらぺこ カモメ
charm-gull-rule = ドアごとに 魚を 1ぴき 食べる。食べられたら ばいりつ +3。

## Rooms and bosses

twist-patch = カボチャばたけ
twist-patch-rule = ネコ24ひき。1ぴきで おかし5こ。
twist-stampede = ネコまつり
twist-stampede-rule = すばやい ネコ32ひき。
twist-impostors = ニセモノ
twist-impostors-rule = ネコと いっしょに カボチャが 1つ 出る。さわらないで！
twist-gold-rush = 金ぴかまつり
twist-gold-rush-rule = ネコが すばやく、6ぴきに 1ぴきは 金のネコ。
twist-table = まじょのテーブル
twist-table-rule = カード16まい。当たると おかし10こ。
twist-no-ties = 同じはダメ
twist-no-ties-rule = カード16まい。同じ数は はずれ。
twist-long-game = 長いしあい
twist-long-game-rule = カード20まい。かくりつが 見える。
twist-high-society = おしろの会
twist-high-society-rule = 7から Kの カード16まい。
twist-seance = おばけ会
twist-seance-rule = 数は 4もん。1もんで おかし30こ。
twist-stingy = けちんぼおばけ
twist-stingy-rule = 数は 4もん。答えるのは 4回ずつだけ。
twist-whispers = ひそひそ話
twist-whispers-rule = 1から 7の 数が 6もん。答えるのは 3回ずつ。
twist-patient = 気長なおばけ
twist-patient-rule = 数は 3もん。答えるのは 7回ずつ。
boss-fog = モヤモヤ
boss-fog-rule = まんなかの よこ1れつの あなを かくす。
boss-pumpkins = カボチャ大王
boss-pumpkins-rule = ネコと いっしょに カボチャが 2つ 出る。
boss-headless = 首なしナイト
boss-headless-rule = 山ふだに 絵ふだが 1まいも ない。
boss-magpie = カササギ
boss-magpie-rule = カード16まいから 4まい ぬすむ。
boss-frost = 冬しょうぐん
boss-frost-rule = 前の答えより 近づいたか はなれたか しか 言わない。
boss-jester = ピエロ
boss-jester-rule = 1つの 数に 1回、ウソを つくかも。
boss-owl = フクロウ
boss-owl-rule = ネコに 3びき にげられると、へやは おしまい。
boss-spider = 大グモ
boss-spider-rule = よそうが はずれるたびに、カードが もう1まい へる。
boss-mummy = ミイラ
boss-mummy-rule = 答えるのは 6回。つぎの 数に なるたびに 1回 へる。
boss-sandman = ねむりおじさん
boss-sandman-rule = いちばん左の おまもりが ねむる。
boss-toad = ガマガエル
boss-toad-rule = かける おまもりが 足すだけに なる。×3は +2に。
boss-miser = ドケチ大王
boss-miser-rule = 当たり1回の おかしは、ノルマの 10分の1まで。

## Painted signs, which `scripts/assets` letters. Capitals, with a / where the line breaks.

sign-cat = 黒ネコタッチ
sign-cards = ハイ＆ロー
sign-number = 数はいくつ？
sign-night = うしみつ
sign-number-title = 数はいくつ？
sign-card-letters = A J Q K

## The desktop entry and the store description

package-kind = アーケードゲーム
package-summary = 3つのミニゲームであそぶ、レトロなハロウィンアーケード
package-keywords = ハロウィン;ネコ;カード;トランプ;数;レトロ;パーティー;
package-about = ハロウィンのドット絵で楽しむ、3つのミニゲーム。マウス、キーボード、パッド、タッチパネルであそべます。スコアとリプレイは、パソコンの外には出ません。
package-cat = 黒ネコタッチ：かくれる前にネコをタッチ
package-cards = ハイ＆ロー：つぎのカードをよそう。ひとりでも、まじょとたいせんでも
package-number = 数はいくつ？：きまった回数で、おばけの数を当てよう
package-party = パーティーの夜：2人から4人でならんで、3つのゲームであそぼう
package-lives = 9つのいのち：ルールをかえるおまもりをもって、とう台をのぼろう
