### Model-made, and not yet checked by a native speaker.
###
### Games: 抓黑猫, 比大小, 猜数字, 魔法时刻 (Witching Hour), 派对之夜, 九命猫. Stakes 冒险, Liar 谎言.
### round 局, row of cards 轮, streak 连对, call 猜, tie 一样大, pot 魔锅, bank 存分, pattern 牌型
### paw 爪子, swipe 拍, catch 抓, life 命 (生命 as a label), ghost 幽灵, secret 谜底, witch 女巫
### sweets 糖果, charm 法宝, multiplier 倍数, success 成功, mistake 失误, target 目标
### room 房间, door 门, floor 层, boss 首领, moon 月亮, climb 登塔
### seat 座位, Helping paw 猫爪帮忙, ticket 奖券, look 装扮, prize pack 奖品包
### code 挑战码, replay 回放, pad 手柄, best score 纪录, saved data 记录
### Reset 重来, Stop 停止, Finish 结束

## Everywhere

language-name = 简体中文
arcade-title = Black Cat Arcade
percent = { $percent }%
ordinal = 第{ $number }名
month = { $month }月
month-short = { $month }月
weekday = { $weekday ->
        [1] 星期一
        [2] 星期二
        [3] 星期三
        [4] 星期四
        [5] 星期五
        [6] 星期六
       *[7] 星期日
    }
weekday-short = { $weekday ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
date-long = { $year }年{ month }{ $day }日 { weekday }
date-short = { $year }年{ month-short }{ $day }日
day-and-month = { month }{ $day }日
month-and-year = { $year }年{ month }
dismiss = 关闭通知
back = 返回
points = { $points }分
on = 开
off = 关
step-down = 调低{ $name }
step-up = 调高{ $name }
named-value = { $name } { $value }
tap = 轻点
click = 点击
chosen = 已选。{ $detail }

## Catch the Black Cat

cat-place = { $hole ->
        [0] 左上
        [1] 上
        [2] 右上
        [3] 左
        [4] 中
        [5] 右
        [6] 左下
        [7] 下
       *[8] 右下
    }
cat-slowest = 你拍{ $hole ->
        [0] 左上角
        [1] 上面
        [2] 右上角
        [3] 左边
        [4] 中间
        [5] 右边
        [6] 左下角
        [7] 下面
       *[8] 右下角
    }的洞时最慢。
cat-miss = 拍空
cat-splat = 啪！
cat-hole-top-left = 左上角的洞
cat-hole-top = 上面的洞
cat-hole-top-right = 右上角的洞
cat-hole-left = 左边的洞
cat-hole-centre = 中间的洞
cat-hole-right = 右边的洞
cat-hole-bottom-left = 左下角的洞
cat-hole-bottom = 下面的洞
cat-hole-bottom-right = 右下角的洞
cat-hint-point = 小猫，别让它躲起来
cat-hint-keys = 拍有猫的洞
cat-hint-hold = 按住
cat-hint-stick = 摇杆
cat-hint-dpad = 或十字键
cat-hint-aim = 对准小猫，再按
cat-hint-swipe = 拍它
cat-help-catch = 小猫会从洞里钻出来。趁它还没躲起来，拍到就得1分。
cat-help-aim = 拍到没猫的洞，爪子会麻一下。看准了再拍！
cat-help-ties = 分数相同时，拍空少的赢；还相同，就比谁的爪子快。
cat-title = 抓黑猫
cat-easy = 简单
cat-easy-blurb = 限时30秒，每秒来一只猫。
cat-easy-help = 你有30秒。每秒来一只猫，一共30只。
cat-hard = 困难
cat-hard-blurb = 限时20秒，小猫快多了。
cat-hard-help = 你有20秒。每0.7秒来一只猫，一共29只。
cat-midnight = 午夜
cat-midnight-blurb = 不限时，三条命，小猫越来越快。
cat-midnight-help = 每只猫都要拍到。它们越来越快，后面还会一次来两只。
cat-help-lives = 你有三条命。每跑掉一只猫，就少一条命。
cat-help-decoy = 别碰南瓜！拍到南瓜会少一条命。
cat-help-golden = 一只猫得1分，少见的金猫得5分。
cat-help-multiplier = 每连续抓到10只，倍数就会提高。一失误就从头算。
cat-plain = 猫
cat-golden = 金猫
cat-decoy = 南瓜
cat-escaped = 跑掉
lives = 生命
cat-multiplier = 倍数
cat-result-none = 这次没抓到猫
cat-result-flawless = 喵不可言！
cat-result-long-night = 今晚真精彩！
cat-result-night = 天亮啦
cat-result-most = 抓得好！
cat-result-few = 小猫真会躲！
cat-millis = { $millis }毫秒
cat-caught = 抓到
cat-accuracy = 命中率
cat-median-reaction = 平常反应
cat-best-reaction = 最快反应
cat-paw-first = 你出爪大约要{ $millis }毫秒。还能更快吗？
cat-paw-usual = 你出爪和平时一样快。
cat-paw-quicker = 你出爪比平时快了{ $millis }毫秒。
cat-paw-slower = 你出爪比平时慢了{ $millis }毫秒。
cat-call-golden = 金猫{ $place }
cat-call-decoy = 南瓜{ $place }
cat-life-lost = 少了一条命
cat-time-up = 时间到
cat-coach-point = 这只猫！
coach-press = 按
cat-coach-and = 再按
cat-practice = 练习猫：{ $place }

## Higher or Lower

card-name = { $suit ->
        [0] 梅花
        [1] 方块
        [2] 红桃
       *[3] 黑桃
    }{ $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $rank }
    }
cards-reshuffled = 已重新洗牌
cards-higher = 更大
cards-lower = 更小
cards-bank = 存分
cards-skip = 直接看结果
cards-hint-point = 按钮，猜下一张更大还是更小
cards-hint-point-bank = 按钮，猜下一张牌，或者存分
cards-hint-next = 下一张：
cards-hint-higher = 更大
cards-hint-lower = 更小
cards-hint-bank = 存分
cards-help-call = 下一张牌更大还是更小？A最小，K最大。
cards-help-streak = 猜对得1分，猜错就回到0分。
cards-help-finish = 随时可以按“结束”。最多连对几次，成绩就是几分。
cards-help-stakes = 猜下一张牌更大还是更小。A最小，一样大算赢。
cards-help-pot = 连续猜对，魔锅里依次加1、2、3分。按“存分”才算到手。
cards-help-patterns = 对子加3分，三张同花加5分，顺子（如4-6-5）加10分。
cards-help-turns = 共有3条命。猜错会清空魔锅，还少一条命。猜错或存分后换人。
cards-help-witch = 共用一副牌，比她多存几分就得几分。按“停止”算认输。
cards-rivals = 对战
cards-title = 比大小
cards-classic = 经典
cards-classic-blurb = 一整副牌，你能连对几次？
cards-classic-help = 一样大算赢。52张牌用完后会重新洗牌。
cards-easy = 简单
cards-easy-blurb = 只有A到10，还会显示猜对的机会。
cards-easy-help = 下一张牌更大还是更小？A最小，10最大。
cards-help-odds = 一样大算赢。每张牌都可能出现，你能看到猜对的机会有多大。
cards-hard = 困难
cards-hard-blurb = 一样大算输。连对越多，时间越紧。
cards-hard-help = 猜对得1分。猜错或一样大，就回到0分。
cards-help-clock = 每次有5秒可以想。每得3分，就少半秒。
cards-help-slow = 超时算猜错。连续超时两次，这局就结束。
cards-stakes = 冒险
cards-stakes-blurb = 三条命，一副牌。往魔锅里攒分，见好就存。
cards-help-lives = 共有3条命。猜错会清空魔锅，还少一条命。
cards-help-one-pass = 整副牌只翻一遍。翻完时，魔锅里的分会自动存好。
cards-versus-novice = 对战小女巫
cards-versus-novice-blurb = 和小女巫玩“冒险”，她还在学呢。
cards-versus-witch = 对战女巫
cards-versus-witch-blurb = 和女巫玩“冒险”，她总是稳扎稳打。
cards-versus-crone = 对战老女巫
cards-versus-crone-blurb = 和老女巫玩“冒险”，她记得每一张牌。
cards-versus-friend = 对战朋友
cards-versus-friend-blurb = 两个人轮流玩“冒险”，不计排名。
cards-help-friend = 你们共用一副牌，谁存的分多谁就赢。
cards-face-up = 这张牌：{ $card }
cards-pair = 对子
cards-flush = 同花
cards-run = 顺子
cards-you = 你
cards-novice = 小女巫
cards-crone = 老女巫
cards-witch = 女巫
cards-your-turn = 轮到你了。
cards-their-turn = 轮到{ $name }了。
cards-right = 猜{ $call }，对啦！+{ $points }
cards-right-plain = 猜{ $call }，对啦！
cards-wrong = 猜{ $call }，错了。
cards-wrong-pot = 猜{ $call }，错了。魔锅里的{ $lost }分没了。
cards-wrong-streak = 猜{ $call }，错了。连对停在了{ $lost }次。
cards-too-slow = 超时啦！
cards-banked = 存了{ $points }分。
cards-seat-news = { $name }：{ $news }
cards-pot = 魔锅
part-of-whole = { $part }/{ $whole }
cards-right-calls = 猜对次数
cards-biggest-bank = 单次最多存分
cards-patterns = 牌型
cards-result-haul = 大丰收！
cards-result-no-lives = 生命用完了
cards-result-banked = 稳稳存好啦
cards-result-streak = 连连猜对！
cards-result-some = 猜得不错
cards-result-none = 这次没得分
cards-result-draw = 平局！
cards-result-beat = 你打败了{ $witch }！
cards-result-beaten = { $witch }赢了
cards-result-forfeit = 你认输了
cards-result-winner = { $name }赢了！
cards-result-given-up = 对战已放弃
cards-your-skill = 你猜了{ $calls }次，有{ $count }次选了机会大的一边。
cards-their-skill = { $name }猜了{ $calls }次，有{ $count }次选了机会大的一边。
cards-unlucky = 真不巧！本来有{ $percent }%的机会，却翻出了{ $card }。
cards-next = 下张
cards-left = 剩{ $count }张
cards-face-down = 下一张牌还没翻开
cards-deck = 还剩{ $count }张牌
cards-trail = 前面的牌：{ $cards }
cards-question = 更大还是更小？
cards-rival-lives = { $name }还有{ $count }条命
cards-pattern-bonus = { $pattern }+{ $bonus }
cards-pattern-made = { $pattern }，已凑成
cards-ties-win = 一样大算赢
cards-ties-lose = 一样大算输
cards-order-kings = A最小，K最大
cards-order-tens = A最小，10最大
cards-order-from = { $rank }最小，K最大
cards-foreseen = 下张：{ $card }
cards-ranks-left = { $order }。从A起，每种牌剩下的张数：{ $counts }
cards-coach-higher = 这张牌小！下一张多半更大。
cards-coach-lower = 这张牌大！下一张多半更小。

## Goals and rewards

reward-hat-bow = 蝴蝶结
goal-hat-bow = 抓到第一只猫
reward-paw-ginger = 黄猫爪
goal-paw-ginger = 一共抓到200只猫
reward-hat-pumpkin = 南瓜帽
goal-hat-pumpkin = 在“午夜”等模式中抓到5只金猫
reward-paw-bone = 骨头爪
goal-paw-bone = 在“困难”中抓到所有猫，一次也不拍空
reward-hat-crown = 王冠
goal-hat-crown = 在“午夜”中坚持150秒
reward-back-web = 蛛网牌
goal-back-web = 猜对一张牌
reward-back-moon = 月亮牌
goal-back-moon = 连续猜对8张牌
reward-back-bats = 蝙蝠牌
goal-back-bats = 在一局“冒险”中存下50分
reward-hat-witch = 女巫帽
goal-hat-witch = 打败任意一位女巫
reward-scene-menu-blood = 红月亮
goal-scene-menu-blood = 打败老女巫10次
reward-flame-blue = 蓝火苗
goal-flame-blue = 猜一次数字
reward-flame-green = 绿火苗
goal-flame-green = 一局猜中全部五个谜底
reward-hat-top = 高礼帽
goal-hat-top = 在“困难”中猜中10个谜底
reward-paw-ghost = 幽灵爪
goal-paw-ghost = 识破幽灵的5次谎言
reward-scene-menu-aurora = 极光
goal-scene-menu-aurora = 在一局“谎言”中猜中全部五个谜底
reward-hat-keeper = 守塔人帽
goal-hat-keeper = 打败一个首领
reward-hat-lamp = 塔灯帽
goal-hat-lamp = 点亮灯塔
reward-hat-moon = 月亮帽
goal-hat-moon = 在第五个月亮下通关

## The desktop

failure-box = 游戏必须关闭：{ $cause }
failure-no-display = 没有可以打开窗口的显示环境。请从桌面（X11或Wayland）启动游戏，或用 `black-cat-arcade text` 在这个终端里玩。
failure-no-library = 缺少系统库。在Debian或Ubuntu上请运行：`sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1`。
failure-no-driver = 没有找到显卡驱动。请安装或更新Vulkan、OpenGL、Metal或DirectX 12驱动（在Debian或Ubuntu上：`sudo apt install libegl1 libgl1-mesa-dri`），或用 `black-cat-arcade text` 在终端里玩。
failure-display = 显示器或它的驱动停止工作了。{ $saved }
failure-saved = 这一局已保存，重新打开游戏就能继续。
failure-unsaved = 最近几局可能没有保存。
failure-cause = 原因：{ $cause }
failure-report = 报告保存在 { $path }
failure-crash = 对不起，出了点问题。{ $saved }{ $report }
copied = 已复制到剪贴板。
not-copied = 无法复制：{ $cause }。
nothing-to-paste = 剪贴板里没有文字。
opened = 已在游戏外打开。
not-opened = 没有程序能打开 { $target }
nothing-chosen = 没有选择文件。
or-drop-file = { $status }也可以把文件拖进这个窗口。
screensaver-reason = 正在玩游戏
list = { $first }，{ $next }
sentences = { $first }。{ $next }

## What Number?

number-lit = 亮着
number-dim = 变暗
number-out = 熄灭
number-field = 你猜的数
number-guess = 猜
number-next = 下一个数
number-hint-dpad = 十字键
number-hint-point-candle = 蜡烛，猜猜幽灵藏的数
number-hint-point-digits = 数字键输入，再按“猜”
number-hint-type = 输入数字，再按
number-hint-to-guess = 来猜
number-hint-pick-candle = 选蜡烛，
number-hint-guess = 猜
number-hint-pick-digits = 选好数字，再按“猜”
number-help-hint = 每次猜错，幽灵都会告诉你是大了还是小了。
number-help-run = 一局最多连猜五个数。分数相同时，猜的次数少的赢。
number-title = 猜数字
number-classic = 经典
number-classic-blurb = 五次机会，猜中1到20里的一个数。
number-little = 1到10
number-little-blurb = 猜中1到10里的一个数，可以数圆点。
number-help-range = 幽灵藏了1到{ $top }里的一个数。你有{ $guesses }次机会猜中它。
number-help-candles = 每个数是一根蜡烛。不可能是谜底的，就会熄灭。
number-hard = 困难
number-hard-blurb = 七次机会，猜中1到100里的一个数。
number-help-bar = 长条会越缩越短，谜底就在里面。试试猜正中间！
number-liar = 谎言
number-liar-blurb = 1到20，七次机会，但幽灵可能说一次谎。
number-help-lie = 每个数它都可能说一次谎！不过你猜中了，它一定承认。
number-help-dim = 蜡烛被排除一次会变暗，被排除两次就熄灭。
number-riddle = 我藏了{ $low }到{ $high }里的一个数。
number-riddle-liar = 我藏了{ $low }到{ $high }里的一个数。我可能说一次谎！
number-progress = 第{ $place }/{ $all }个数
number-too-low = { $guess }太小了。
number-too-high = { $guess }太大了。
number-right = 就是{ $guess }！
number-wrong = 不是{ $guess }。
number-warmer = { $guess }更近了。
number-colder = { $guess }更远了。
number-riddle-odd = { $riddle }它是单数。
number-riddle-even = { $riddle }它是双数。
number-secret-out = 这个谜底已经揭晓了。
number-secret-hidden = 先猜中这个数吧。
number-empty = 还没有输入。
number-not-a-number = 这不是数字。
number-not-whole = 只能猜整数。
number-out-of-range = 超出范围了。
number-tried = 你已经猜过{ $guess }了。
number-refused = { $cause }请在1到{ $top }里选一个数。
number-attempts = 剩余机会
number-result-secret = 谜底还没揭晓
number-result-all = 真棒！五个全中！
number-result-found = 真棒！就是{ $secret }
number-result-missed = 谜底是{ $secret }
number-found = 猜中的谜底
number-guesses = 总共猜的次数
number-lie = 第{ $place }次回答是谎言，那次你猜的是{ $guess }。
number-no-lie = 幽灵这次没有说谎。
number-lucky = 猜{ $guess }就不能稳赢了，还好你运气不错！
number-gamble = 猜{ $guess }就不能稳赢了，猜{ $safe }才保险。
number-skill = 每一步都稳赢，这才是真本事！
number-so-far = 已经猜过：{ $answers }
number-range = 从{ $low }到{ $high }
number-no-attempts = 机会用完了。谜底是{ $secret }。
terminal-again = Play again? (y/n)
terminal-thanks = Thanks for playing!
terminal-prompt = Attempts left { $attempts }. Your guess:
number-coach-type = 试试中间的数：输入{ $number }，再按
number-coach-keypad = 试试中间的数：输入{ $number }，再按“猜”
number-coach-candle = 中间的{ $number }号蜡烛
number-coach-pad = 移到中间的{ $number }号蜡烛，再按

## Keys and buttons

action-up = 上
action-down = 下
action-left = 左
action-right = 右
action-next = 下一项
action-confirm = 确认
action-back = 返回
action-pause = 暂停
binding-no-action = 没有 { $id } 这个操作，可用的有：{ $known }
binding-no-key = { $name } 不是按键名，应写成 H、KeyQ、ArrowUp 或 Space 这样
binding-no-button = { $name } 不是手柄按键名，应写成 South、DPadUp 或 Start 这样
key-escape = Esc
key-enter = 回车
key-numpad = 小键盘{ $key }
key-space = 空格
key-tab = Tab
key-backspace = 退格
key-up = 上
key-down = 下
key-left = 左
key-right = 右
pad-a = A
pad-b = B
pad-x = X
pad-y = Y
pad-cross = 叉号
pad-circle = 圆圈
pad-square = 方块
pad-triangle = 三角
pad-south = 南键
pad-east = 东键
pad-west = 西键
pad-north = 北键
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
pad-up = 十字键上
pad-down = 十字键下
pad-left = 十字键左
pad-right = 十字键右
pad-start = Start
pad-select = Select
controls-by-key = { $action }，键盘
controls-by-pad = { $action }，手柄
controls-either = { $one }或{ $other }
controls-unset = 未设置
controls-everywhere = 通用
controls-reset-title = 全部还原？
controls-reset-question = 所有按键都会变回最初的设置。
controls-reset = 全部还原
controls = 操作
rebind-key = 请为“{ $action }”按一个键。
rebind-button = 请为“{ $action }”按一个手柄键。
rebind-unchanged = “{ $action }”没有改变。
rebind-needed = “{ $other }”只有这个键，不能没有它。“{ $action }”没有改变。
rebind-set = “{ $action }”设好了。
rebind-displaced = “{ $action }”设好了。原来用这个键的“{ $others }”已换成别的键。
controls-were-reset = 所有按键都已还原。
action-repeat = 再说一遍
action-leave = 立刻离开房间

## Saved data

records-unreadable = 无法读取记录：{ $cause }。
saving-works = 又可以保存了。
fault-gone = 文件不见了
fault-damaged = 文件已损坏
fault-in-use = 文件已损坏，而且另一个游戏窗口还在使用它
fault-newer = 文件来自更新版本的游戏
fault-full = 磁盘已满
fault-read-only = 文件夹或文件是只读的
fault-busy = 别的程序正在使用这个文件
store-trouble = 无法保存到 { $path }：{ $cause }。
fault-cannot-open = 文件打不开，可能是没有权限
fault-disk-error = 磁盘出错，可能已经满了
fault-in-the-way = 有个文件占了文件夹的位置
store-bad-rows = { $path } 里有些记录不正常，已经跳过。
name-empty = 名字至少要有一个字。
name-control = 名字里不能有制表符、换行或其他控制字符。
name-long = 名字最多{ $most }个字符，这个有{ $length }个。
name-accents = 名字里的声调符号或组合符号太多了。
player-number = 玩家{ $number }
name-taken = 已经有玩家叫{ $name }了。
players-unreadable = 无法读取玩家：{ $cause }。
store-damaged = { $path } 已损坏，已改名为 { $kept } 保留。
store-missing = { $path } 不见了。
store-restored = 已恢复最近的备份（{ $time }）。
store-afresh = 没有备份可以恢复，记录将从头开始。
store-newer = { $path } 来自更新版本的游戏，没有改动它。你可以玩，但这个版本无法保存。
store-backup-failed = 无法备份 { $path }：{ $cause }。
fault-crashed = 程序崩溃了
store-replaced = { $path } 在游戏外被替换了，现在用的是新文件。

## The Witching Hour

calendar-unfinished = 还没玩完
previous-month = 上个月
next-month = 下个月
calendar-played = 这个月玩了{ $nights }晚
calendar = 日历
night-next = 下一局
night-see = 看当晚成绩
night-next-player = 下一位
night-next-player-about = 接下来谁来玩今晚的几局？
night-shared = { arcade-title }，{ night-title }，{ $date }：{ $total }
night-shared-slowed = { night-shared }（{ $speed }%速度）
night-unplayed = 还没玩
night-leg = { $round }：{ $points }
night-total = 当晚得分 { $points }
night-about = 短短三局，今晚大家玩的都一样。计分的机会只有一次。
night-play = 开始
night-copy = 复制成绩
night-last = 昨晚
night-title = 魔法时刻
night-slowed-board = { $speed }%速度排行榜
night-watch = 看{ $name }玩{ $game }
night-row = { $rank }. { $name }，{ $points }

## Other screens

cancel = 取消
credits-link = { $licence }。将打开 { $address }
credits-own = { arcade-title } { $version }。代码、美术和音乐均为原创，采用{ $licence }许可证。下面每一行都能在浏览器中打开。
credits-translations = 译文由AI模型生成，还没有经过母语者校对。
credits-home = 主页
credits-source = 源代码
credits-fonts = 字体
credits-libraries = 程序库
credits = 致谢
feedback-about = 你写的话会连同游戏版本、系统信息和上一局存进文件，不会发出去。
feedback-bug = 报告问题
feedback-bug-title = 问题报告
feedback-idea = 提个建议
feedback-idea-title = 建议
feedback-folder = 打开文件夹
feedback-online = 上网反馈
saved-as = 已保存为 { $path }
feedback = 反馈
feedback-empty = 先写点什么吧。
not-saved-in = 无法保存到 { $folder }：{ $cause }。
feedback-saved = 已保存，谢谢你！
keyboard-pages =
    abc 1234567890abcdefghijklmnopqrstuvwxyz-'.,
    àéñ àáâãäåæçèéêëìíîïñòóôõöøœùúûüýßčćłńřšşžğı
    абв абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґўјљ
    ?!+ ?!+=:;()/&@#%*_"<>[]
keyboard-capitals = 大写
keyboard-other = 其他字母
erase = 删除
keyboard-paste = 粘贴
previous-game = 上一个游戏
next-game = 下一个游戏
previous-mode = 上一个模式
next-mode = 下一个模式
leaderboard-fresh-only = 挑战码和魔法时刻的题目可能提前知道，所以成绩不上榜。
leaderboard-unreadable = 无法读取排行榜：{ $cause }。
leaderboard-empty = 还没有人上榜。快去叫醒小猫吧！
leaderboard-speed = 速度{ $speed }%
leaderboard-rules = 规则{ $version }
earlier-rules = 这一局用的是旧版规则。
leaderboard-everyone = 所有人
leaderboard-own = 只看我
leaderboard = 排行榜
leaderboard-row = 第{ $rank }名，{ $name }，{ $score }，{ $date }
leaderboard-watch = 观看这一局
leaderboard-rounds = 局数
leaderboard-average = 最近平均分
leaderboard-recent = 最近的得分，从先到后：{ $scores }
menu-play = 来玩！
menu-best = 纪录 { $score }
continue = 继续
menu-continue = 继续玩{ $round }
menu-to-play = 开始玩
menu-pick = 游戏机开始玩
menu-playing-as = 当前玩家：{ $name }
quit = 退出
code-title = 挑战码
more-code = 输入挑战码
more-code-about = 玩朋友玩过的一局，比比谁分高。
replays-title = 回放
more-replays-about = 观看保存下来的一局。
more-feedback-about = 写下问题或建议。
more-credits-about = 字体、程序库和许可证。
more = 更多
quit-title = 退出？
quit-question = 保存失败了，现在退出会丢失{ $rounds }局的记录。只要游戏开着，就会继续尝试保存。
quit-anyway = 仍然退出
replays-entry = { $player }，{ $mode }，{ $score }
replays-unreadable = 无法读取保存的回放：{ $cause }。
replays-none = 还没有回放。玩完一局后，点“详情”里的“分享”就能保存。
replays-choose = 选择文件
rules-pointer = 鼠标或触屏
rules-keyboard = 键盘
rules-gamepad = 手柄
rules-pause = 暂停
rules-controls = { $device }：{ $controls }
rules = 规则
share-about = 朋友用这个挑战码，就能玩到一模一样的一局，挑战你的{ $score }分。
share-code = 挑战码 { $code }
share-where = 在菜单的“更多”里输入。
share-copy = 复制挑战码
share-save = 保存回放
share = 分享
share-refused = 这一局无法存成回放：{ $cause }。
done = 完成
entry-full = 最多只能输入{ $most }个字符。
wardrobe-own-cat = 你的猫
wardrobe = 衣柜
wardrobe-wear = 换上
wardrobe-worn = 在用
wardrobe-detail = { $task }。{ $state }
wardrobe-put-on = 换上{ $reward }。
wardrobe-taken-off = 取下{ $reward }。
wardrobe-locked = 解锁条件：{ $task }。
watch-again = 再看一遍
watch-by = { $player }：{ $score }
watch-double = 两倍速
watch-skip = 快进
watch-save = 保存
watch-gone = 记录已经不在了

## Playing a round

watch = 观看
details-modes = 模式
details = 详情
details-board = 排行榜
details-slowed-board = { $speed }%速度排行榜
details-alone = 在你自己的成绩里排{ $own }。{ $board }上只有你一个人。
details-placed = 在{ $board }的{ $players }人中排{ $rank }，在你自己的成绩里排{ $own }。
details-challenge = 已保存，但不计排名：这局来自挑战码。
details-night = 已保存，但不计排名：魔法时刻有自己的排行榜。
details-seeded = 已保存，但不计排名：这局指定了随机种子。
details-unranked = 已保存，但不计排名。
score = 得分
best = 纪录
to-beat = 要超过
time = 时间
hud-replay = 回放
practice = 练习
hud-slowed = { $speed }%速度
hud-mode = 模式
hud-seeded = 指定局
hud-challenge = 挑战
tonight = 今晚
lobby-challenge = 挑战：你能超过{ $score }分吗？
lobby-night = { night-title }：计分机会只有一次
lobby-practice = { night-title }：练习
start = 开始
pause = 暂停
hint-saving-fails = 保存失败：{ $cause }。
hint-notice = 有一条通知，暂停就能看。
menu = 菜单
reset-title = 重来？
reset-question = 重来会丢掉{ $score }分的新纪录。按“停止”就能留住它。
reset = 重来
pause-menu-night = 这次机会给你留着。
pause-menu-host = 回来还能接着玩。
stop-title = 停止？
stop-question = 停止后就不能接着玩了。改按“菜单”，回来还能继续。
replace-title = 结束还没玩完的那局？
replace-question = { $round }还在等你，得分{ $score }。开始新的一局，它就不能接着玩了。
replace-no = 保留
replace-yes = 重新开始
pause-menu-about = 结束这一局，成绩算数。
resume = 继续
pause-resume-about = 回到游戏。
stop = 停止
pause-stop-about = 现在结束，看看成绩。
pause-reset-about = 重新开始，这局不记成绩。
pause-rules-about = 看看怎么玩。
pause-settings-about = 声音、画面和按键。
paused = 已暂停
result-unlocked = 已解锁：{ $reward }
result-lead = 领先{ $points }分
play-again = 再玩一局
result-challenge-won = 挑战成功，你超过了{ $score }分！
result-challenge-tied = 你追平了要挑战的{ $score }分。
result-challenge-lost = 要超过{ $score }分才算挑战成功。
result-night = +{ $points }，目前共{ $total }分
result-practice = 练习得了{ points }。
result-new-best = 新纪录！
result-best = 你的纪录是{ $score }分。
result-win-for-medal = 赢下对战就有奖牌！
result-next-medal = 离下一块奖牌还差{ $more }分！
result-wear = 换上
players-remove-title = 删除？
players-remove-question = 删除{ $name }后，所有记录和成就都找不回来了。
players-remove = 删除
players-add = 添加
players-new = 新玩家
players-rename = 改名
players-new-name = 新名字
players = 玩家
players-about = 谁来玩？每个人都有自己的记录。
little-question = { $name }是小宝贝吗？
little-no = 会认字
little-yes = 小宝贝
little-about = 小宝贝的游戏更慢、更简单，还有猫爪帮忙。
grown-ups-sum = 请大人回答：{ $first }乘{ $second }是多少？
grown-ups-wrong = 答案不对。请找大人帮忙！
players-evenings = 派对：玩了{ $played }场，赢了{ $won }场。
players-playing = 当前玩家：{ $name }。
finish = 结束
game-and-mode = { $game } · { $mode }
medal-bronze = 铜牌
medal-silver = 银牌
medal-gold = 金牌
round-taken = 这一局正在另一个窗口里进行，或者已经在那里结束了。
round-unplayable = 这一局在这个版本里不能接着玩。已得的分数会保留。
night-tried-elsewhere = 这次是练习：今晚的计分机会已在另一个窗口里用了。
points-won = +{ $points }
replay-refused = 无法播放这个回放：{ $cause }。
lobby-repeat = 再说一遍现在的情况

## Settings

setting-language = 语言
language-system = 跟随系统
setting-sound = 声音
setting-music = 音乐
setting-effects = 音效
setting-mute = 静音
setting-picture = 画面
setting-full-screen = 全屏
setting-text-size = 文字大小
setting-plain-font = 普通字体
setting-high-contrast = 高对比度
setting-reduced-motion = 减少动画
setting-pad = 手柄
setting-play = 玩法
setting-own = 这些设置只对{ $name }有效。
setting-scan-pace = 扫描间隔
seconds-and-tenths = { $seconds }.{ $tenths }秒
setting-game-speed = 游戏速度
setting-step-aim = 逐格瞄准
setting-one-switch = 单键扫描
setting-swap = 对调手柄的南键和东键
setting-rumble = 振动
settings = 设置

## Codes and replay files

code-too-long = 太长了，挑战码只有{ $length }位字母和数字。
code-stranger = 挑战码只能有字母和数字，这个里面有“{ $character }”。
code-length = 挑战码有{ $length }位字母和数字，这个有{ $found }位。
code-mistyped = 挑战码输错了，没有通过校验。请一位一位地检查。
code-other-version = 这个挑战码来自其他版本的游戏，模式或规则不一样。
no-such-file = 找不到文件
replay-other-file = 它不是Black Cat Arcade的回放
replay-damaged = 它已损坏，或者不是回放（{ $cause }）
replay-newer = 它来自更新版本的游戏
replay-too-large = 它超过了1 MiB的上限
replay-too-long = 它超过了{ $most }步的上限
replay-out-of-order = 它已损坏：第{ $step }步的时间顺序不对
replay-against-rules = 它已损坏：第{ $step }步不合规则
replay-wrong-score = 它写着{ $claimed }分，但按步骤算是{ $actual }分
replay-no-mode = 这个版本没有 { $mode } 模式
replay-no-version = 没有这样的版本
replay-speed = 速度{ $speed }不在50到100之间
replay-endless = 这一局永远不会结束

## The settings file

settings-heading = Black Cat Arcade的设置。你写的注释会保留。
settings-mistake = { $path }，{ $problem }。改正之前，设置不会保存。
settings-remark = { $path }，{ $problem }。
file-unreadable = 无法读取 { $path }：{ $cause }。
settings-unsaved = 无法把设置保存到 { $path }：{ $cause }。
fault-not-a-file = 它不是文件
settings-too-large = 它超过了{ $kilobytes } KB
settings-range = { $least }到{ $most }的整数
settings-range-in-steps = { $least }到{ $most }的整数（间隔为{ $step }）
settings-line = 第{ $line }行：{ $cause }
settings-syntax = 无法识别 `{ $written }`：{ $cause }
settings-twice = { $name } 写了两次
settings-wrong-value = { $name } 必须是 { $allowed }，不能是 { $found }
settings-not-a-table = { $name } 必须是以 [{ $name }] 开头的表
settings-unknown = 没有叫 { $name } 的设置，已忽略
settings-misplaced = { $name } 应写在第一个 [table] 表头的上面
settings-not-names = { $name } 必须是带引号的名称列表，不能是 { $found }
settings-true-or-false = true 或 false

## Moving house

moving = 搬家
more-moving-about = 把大家的记录搬到另一台电脑。
more-packs-about = 给衣柜添加更多装扮。
moving-about = “导出”会把所有玩家、记录、奖券和装扮存成一个文件。在另一台电脑上导入它，两边的内容都会保留。
moving-files = Black Cat Arcade数据
export = 导出
export-done = 已全部保存到 { $path }
export-exists = { $path } 已经存在，请换个名字。
export-failed = 无法写入 { $path }：{ $cause }。
import = 导入
import-title = 导入？
import-checking = 正在查看文件……
import-nothing = 这个文件里没有新内容。
import-adds = 将添加{ $players }位玩家、{ $rounds }局记录，以及名字、装扮等{ $choices }项选择。
import-apart = 文件里的{ $name }不是这里的{ $name }，将改名为{ $given }。
import-same-person = 文件里的{ $name }就是这里的{ $name }
import-joins = { $name } in that file is taken for { $name } here, so the two become one. To stop that, add --keep-apart and the name.
import-ask-join = Is { $name } in that file the same person as { $name } here? (y/n)
import-ask = Go on? (y/n)
import-progress = 正在导入：{ $percent }%
import-done = 导入完成。
import-cancelled = 没有做任何改动。
import-wrong-file = { $path } 已损坏，或者不是Black Cat Arcade的数据。{ import-cancelled }
import-unreadable = 无法导入 { $path }：{ $cause }。{ import-cancelled }
import-unsaved = 这里保存不了，所以无法导入 { $path }：{ $cause }。{ import-cancelled }

## Faces and turns

face = 你的头像
face-offer = 设置名字和头像
face-cat = 猫
face-pumpkin = 南瓜
face-ghost = 幽灵
face-witch = 女巫
face-vampire = 吸血鬼
face-mummy = 木乃伊
face-skull = 头骨
face-bat = 蝙蝠
face-owl = 猫头鹰
face-wolf = 狼
face-frog = 青蛙
face-monster = 怪物
colour-orange = 橙色
colour-yellow = 黄色
colour-green = 绿色
colour-teal = 青色
colour-blue = 蓝色
colour-purple = 紫色
colour-pink = 粉色
colour-red = 红色
your-turn = 换你来
your-turn-about = 接下来谁玩同样的一局？
your-turn-lobby = { $name }，你能超过{ $rival }的{ $score }分吗？
your-turn-winner = { $name }赢了！
your-turn-draw = 平局！
pick-new = 新玩家
guest-title = 2号座位
guest-about = 谁来和你对战？手柄或键盘可以各用一个，也可以共用。
guest-button = 对战{ $name }
not-your-turn = 还没轮到你。
household = 全家榜
household-medals = 奖牌和派对胜场
household-player = { $name }：{ $gold }金，{ $silver }银，{ $bronze }铜
household-record = { $mode }：{ $name }，{ $score }
household-open = { $mode }：还没有人
household-nobody = 还没有人
result-record-taken = 你打破了{ $name }的纪录！

## Tickets and prizes

tickets = { $count }张奖券
result-tickets = 赢得{ tickets }。
counter-in-hand = 你有{ tickets }。
counter-ask-title = 兑换吗？
counter-ask = 用{ tickets }换{ $reward }。
counter-buy = 兑换
counter-unsaved = 无法保存时不能兑换：{ $cause }。
counter-short = 换{ $reward }还差{ $count }张。每局都能赢奖券！
reward-hat-party = 派对帽
reward-flame-heart = 爱心火苗
reward-back-sweets = 糖果牌
reward-paw-candy = 糖果爪
reward-hat-sailor = 水手帽
reward-hat-toadstool = 蘑菇帽
reward-paw-mummy = 木乃伊爪
reward-hat-ice-cream = 倒扣的甜筒
reward-back-big-top = 马戏团牌
reward-flame-ghost = 幽灵火苗
reward-hat-jester = 小丑帽
reward-paw-patchwork = 怪物爪
reward-hat-cauldron = 魔锅帽
reward-back-lighthouse = 灯塔牌
reward-hat-pirate = 海盗帽
reward-flame-sparkler = 烟花棒
reward-paw-crab = 蟹钳
reward-hat-seagull = 海鸥窝
reward-back-wheel = 摩天轮牌
reward-hat-octopus = 章鱼
reward-flame-rainbow = 彩虹火苗
reward-back-ship = 幽灵船牌
reward-paw-dragon = 龙爪
reward-hat-carousel = 旋转木马
night-grade = { $stars ->
        [1] 小奶猫
        [2] 巡夜猫
        [3] 夜猫子
       *[other] 女巫的猫
    }
night-grade-spoken = { night-grade }，{ $stars }颗星，最高{ $most }颗
night-prize = 奖励：{ tickets }
night-streak = 连续{ $nights }晚
night-countdown = 离下一晚还有{ $hours }小时{ $minutes }分钟。
night-missed = 你错过了这一晚，不过还可以当练习来玩。
calendar-missed = 错过了，可以当练习玩。

## Prize packs

packs = 奖品包
packs-about = 奖品包能给衣柜添加装扮。在这里添加它的zip文件。
pack-add = 添加奖品包
pack-entry = { $name }：{ $looks }件装扮
pack-remove-question = 重新添加之前，谁都不能用“{ $name }”里的装扮。记录不会丢失。
pack-installed = 已添加{ pack-entry }。
pack-removed = 奖品包已删除。
pack-unknown = 没有安装id为 { $id } 的奖品包。
pack-unwritable = 无法修改 { $path }：{ $cause }。
pack-stray = { $path } 还没有安装。请把它移出那个文件夹，再作为奖品包添加。
pack-unusable-notice = { $refusal }可以在“{ more } > { packs }”里删除它。
pack-unusable = { $id }：无法使用
pack-unusable-question = 奖品包 { $id } 无法使用。删除它不会丢失记录。
pack-refused = { $path } 不是可用的奖品包：{ $cause }。
pack-unreadable = 无法读取（{ $cause }）。请检查是否有权限打开它
pack-folder = 它是文件夹。请先压缩成zip文件再添加
pack-not-zip = 它不是zip文件，或者已损坏。请重新下载，或把它的文件夹压缩成 .zip
pack-too-large = 它解压后超过了{ $megabytes } MiB或{ $files }个文件的上限。请删掉用不到的文件
pack-password = 它有密码。请不加密码重新压缩
pack-compression = 它的压缩方式不常见。请用普通的 Deflate 方式重新压缩
pack-damaged = 里面的 { $file } 已损坏。请重新下载或重新压缩
pack-outside = 路径 { $file } 超出了所在文件夹。请把所有文件放在 pack.toml 所在的文件夹里
pack-no-manifest = 它没有 pack.toml。请把这个文件和图片放在一起，重新压缩
pack-many-manifests = 它有不止一个 pack.toml。请把每个奖品包分开压缩
pack-misnamed = 它只有 { $file }，没有 pack.toml。请把这个文件改名为 pack.toml，后面不要有别的字
pack-nested = 它里面还有一个zip文件 { $file }。请把那个文件取出来添加
pack-encoding = pack.toml 不是 UTF-8 编码。请用文本编辑器打开，另存为 UTF-8
pack-manifest = pack.toml 第{ $line }行：{ $cause }
pack-syntax = 读不懂 `{ $written }`。文字要加半角引号，如 name = "帽子"；数字写成 price = 80
pack-backslash = 请用 / 代替反斜杠，如 "img/hat.png"
pack-odd-space = 这里有全角空格或别的特殊空格。请改成半角空格
pack-repeated = `{ $written }` 重复了。请删掉这一行，或在它上面写 [[looks]] 来开始一件新装扮
pack-unknown-field = 没有“{ $field }”这个字段。请删掉它，或改用 { $fields } 中的一个
pack-no-field = 从这里开始的部分缺少 { $field }。请加上这一行
pack-not-text = 请给 { $field } 的值加上半角引号
pack-newer = 它需要更新版本的游戏。请更新游戏
pack-format = format 必须是1。请在 pack.toml 开头写上 format = 1
pack-looks = 必须有1到{ $most }件装扮。每件都要以 [[looks]] 这一行开头
pack-id = id“{ $id }”必须是1到{ $most }个小写字母、数字或短横线
pack-name = 名称“{ $name }”必须是1到{ $most }个字符，不能换行
pack-slot = 没有“{ $slot }”这个部位，只有 { $slots }
pack-twice = 有两件装扮的id都是“{ $id }”。请改掉其中一个
pack-price = “{ $id }”的价格必须是1到{ $most }的整数，写成 price = 80 这样
pack-no-picture = 缺少图片 { $file }。请把它放进zip文件，或改正 pack.toml 里的名字
pack-code-page = 找不到图片 { $file }，因为zip文件里的名字用的是旧编码。请只用a到z和数字给它改名，pack.toml 里也要改
pack-not-png = { $file } 不是PNG，或者已损坏。请重新保存为PNG
pack-size = { $file } 是{ $found }像素，必须是{ $wanted }。请调整大小

## Party Night

party-title = 派对之夜
party-signboard = 派对之夜
party-evening = 派对
party-blurb = 两到四个人，坐在一起玩。
party-to-join = 加入
party-help-join = 按一下就能入座：手柄键、字母键、方向键、小键盘都行，也可以点击座位旁边。
party-help-sweets = 每局按名次得5、3、2、1颗糖果，最后一局翻倍。一起赢得一颗星，每人得1颗糖果。下一个游戏由最后一名来选。
party-help-pass = 人多设备少时，就传着用，轮流玩。需要每人一个设备的游戏不会出现。
party-rounds = { $rounds }局
party-advice-nobody = 按个键就能入座。
party-advice-alone = 朋友们，按个键加入吧！也可以直接开始，和电脑玩。
party-advice-join = 按个键就能加入。选中座位可以修改。
party-advice-pass = 大家要轮流用一个设备。自己有设备的，请按个键！
party-advice-full = 人到齐啦。选中座位可以修改。
party-empty = 空位
party-joined = { $name }加入了：{ $device }。
party-who = 谁坐这里？
party-advice-pick = 按左右选出你是谁，然后确认。
party-advice-needs-devices = 这个游戏需要每人一个设备。
party-some-need-devices = 变暗的游戏需要每人一个设备。
party-one-game = 只玩一局
party-kind-alone = 各自为战
party-kind-sides = 分队对抗
party-kind-together = 一起合作
party-against = 对战
party-practice = 试试爪子
party-arrow-keys = 方向键
party-not-that = 现在不能选这个。
party-nudge = 大家都在等{ $name }。
party-pass-over = 不等{ $name }了
party-pick = { $name }来选游戏。
party-take-seat = 想换座位，就用手里的设备按一下自己的名字。
party-stars = 星星：{ $stars }
party-stars-of = 星星：{ $stars }颗，共{ $all }颗
party-star-won = 你们赢得了一颗星！
party-pad = 手柄
party-letters = 字母键
party-arrows = 方向键和小键盘
party-pointer = 鼠标触屏
party-passes = 轮流用设备
party-guest = 客人
party-weak = 滴答
party-middling = 齿轮
party-strong = 呼呼
party-strength = { $level ->
        [0] 新手
        [1] 熟练
       *[other] 高手
    }
party-people = 玩家
party-computers = 电脑玩家
party-vacate = 空出座位
party-helping = 猫爪帮忙
party-helping-about = 让年纪小、动作慢的人也有机会赢。
party-round = 第{ $round }/{ $rounds }局
party-last-round = 最后一局，糖果翻倍！
party-ready = 准备好
party-not-ready = 未准备
party-everyone-ready = 准备好了，每人按一下
party-turn = 轮到{ $seat }了。
party-round-over = 这一局结束了。
party-standings = 当前排名
party-sweets = { $sweets }颗糖果
party-haul = 本局{ points }：糖果+{ $sweets }
party-lost = { $seat }没有设备了。在没人用的设备上按个键，就能坐这个座位。
party-lost-pass = 轮流用一个
party-lost-leave = 退出派对
party-over = 派对结束啦
party-shared-win = 并列第一！
party-rematch = 再比一场
party-change = 换座位
award-quickest-paw = 闪电快爪
award-quickest-paw-for = { $value }毫秒就抓到猫。
award-surest-paw = 神准猫爪
award-surest-paw-for = 拍到{ $value }只猫，一次没拍空。
award-sharp-nose = 灵鼻子
award-sharp-nose-for = 找到了{ $value }只藏着的猫。
award-sly-cat = 机灵小猫
award-sly-cat-for = 躲过了{ $value }次。
award-strong-paw = 大力猫爪
award-strong-paw-for = 按住了{ $value }只胖猫。
award-watchful = 可靠卫士
award-watchful-for = 抓到了{ $value }只猫。
award-mighty-tug = 拔河高手
award-mighty-tug-for = 拉动了{ $value }次扫帚。
award-top-step = 登顶高手
award-top-step-for = 搭完了{ $value }座楼梯。
award-stair-builder = 楼梯巧匠
award-stair-builder-for = 放了{ $value }张牌。
award-bat-counter = 火眼金睛
award-bat-counter-for = 数对了{ $value }群蝙蝠。
award-ghost-catcher = 幽灵克星
award-ghost-catcher-for = 找到了{ $value }个幽灵。
award-cat-tagger = 抓猫能手
award-cat-tagger-for = 拍到了{ $value }只猫。
award-boldest-call = 胆量之星
award-boldest-call-for = 只有{ $value }%的机会也猜对了。
award-biggest-pot = 满满一锅
award-biggest-pot-for = 一次存了{ $value }分。
award-card-reader = 猜牌高手
award-card-reader-for = 猜对了{ $value }次。
award-narrowest-escape = 有惊无险
award-narrowest-escape-for = 只剩{ $value }根蜡烛也躲过了。
award-curse-dodger = 躲咒大师
award-curse-dodger-for = 躲过了{ $value }次魔咒。
award-good-sport = 最佳玩伴
award-good-sport-for = 玩了{ $value }局。
scramble-title = 抢猫大战
scramble-blurb = 每拍到一只猫得1分，最快的再得1分！
scramble-help = 猫爪帮忙：小猫只等你，落后时还能多得分。
scramble-aim = 瞄准
scramble-keypad = 小键盘
scramble-go = 开始
scramble-handover = { $name }，轮到你啦！
scramble-cats-left = 还剩{ $count }只猫
coven-title = 女巫会
coven-blurb = 猜大小，往魔锅里攒分，见好就存。要是只有你一人猜对，得三倍分！
coven-help = 猫爪帮忙：猜错时，魔锅里的分会帮你存下一半。
coven-row = 第{ $row }/{ $rows }轮
coven-ask-all = 大家悄悄选！
coven-card = { $number }/{ $all }
coven-aside = 猜中+1
coven-ask-one = { $name }：更大、更小还是存分？
coven-forgiven = 猜{ $call }，错了，不过这次不罚。
coven-alone = +{ $points }!!
coven-wrong = 猜错
coven-saved = 得救
coven-in = 在场
coven-out = 出局
cursed-title = 魔咒
cursed-blurb = 大家轮流猜。别猜中有魔咒的数，不然其他人都得分！
cursed-help = 猫爪帮忙：落后时可以跳过一次，只剩一根蜡烛时会自动跳过。
hunt-ghost = 幽灵{ $number }/{ $all }
hide-title = 躲猫猫
hide-blurb = 一人悄悄躲进洞里，其他人各盖一个洞。没被找到，洞里的糖果就归你。找到小猫得2颗！
hide-help = 猫爪帮忙：落后时，就算被找到也能留下一颗糖果。
hide-turns-left = 还剩{ $count }轮
hide-hiding = { $name }，快躲进洞里！
hide-close-eyes = { $name }要躲啦，其他人闭上眼睛！
hide-done = 躲好啦！睁眼吧
hide-seek = { $name }在哪儿？盖住一个洞！
hide-found = 找到你啦，{ $name }！
hide-unfound = { $name }拿走了糖果！
watch-party-title = 守夜小队
watch-party-blurb = 一起抓猫，赢取星星。戴着你头像的猫只有你能抓。胖猫要两只爪子一起抓！
watch-party-help = 猫爪帮忙：你的猫和胖猫会多等一会儿。
watch-party-caught = 抓到：{ $caught }/{ $cats }
watch-party-collared = { $name }的猫
watch-party-fat = 胖猫
tug-title = 扫帚拔河
tug-blurb = 牌会自己翻开。看箭头，抢先扑向更大或更小的牌，就能拉动扫帚。扑错了就让对方一步。拉过五步就赢！
tug-help = 猫爪帮忙：你扑牌时能抢先一点。
tug-pounce = 扑牌
tug-calls-left = 还剩{ $count }次
tug-higher = 比{ $card }大！
tug-lower = 比{ $card }小！
tug-right = { $name }拉了一把！
tug-wrong = { $name }，扑错啦！
tug-nobody = 扫帚没有动。
tug-level = 扫帚在正中间。
tug-lead = 领先{ $steps }步：{ $names }。
stairs-title = 搭楼梯
stairs-blurb = 轮流把牌放到空台阶上：小牌在下，大牌在上。哪儿都放不了，就少一条命。
stairs-help = 猫爪帮忙：只为你点亮合适的台阶。
stairs-step = 第{ $number }级台阶
stairs-fits = 牌可以放这里
stairs-does-not-fit = 牌不能放这里
stairs-number = 楼梯{ $number }/{ $all }
stairs-laid = 已放{ $laid }/{ $needed }
stairs-ask = { $name }，给{ $card }选个台阶。
stairs-no-room = { $card }没处放！少了一条命。
stairs-full = 你们登顶啦！
stairs-fallen = 这座楼梯的生命用完了。
bats-title = 数蝙蝠
bats-blurb = 数数飞过的蝙蝠，别数幽灵。再选写着这个数的蜡烛。正好数对得2分。
bats-help = 猫爪帮忙：只差一只也算数对。
bats-flight = 第{ $number }/{ $all }群
bats-count = 数数蝙蝠！
bats-not-ghosts = 只数蝙蝠，别数幽灵！
bats-ask = 有几只蝙蝠？选一根蜡烛。
bats-answer = 一共有{ $count }只蝙蝠！
bats-result = 选了{ $count }，+{ $points }
hunt-title = 捉幽灵
hunt-blurb = 幽灵躲在一根蜡烛后面。大家同时各选一根，被排除的蜡烛会熄灭。分头找，在机会用完前找到它！
hunt-help = 猫爪帮忙：你选的蜡烛两边也会一起查。
hunt-volleys-left = 还剩{ $count }次
hunt-ask = 我在{ $low }到{ $high }之间。分头找吧！
hunt-found = 你们在{ $number }号找到我啦！
hunt-escaped = 太晚啦！我在{ $number }号。
cursed-pass = 跳过
cursed-hidden = 我给一个数下了魔咒！
cursed-ask = { $name }，在{ $low }到{ $high }里选。
cursed-ask-last = { $name }，只剩{ $number }啦！
cursed-passed = { $name }跳过了。
cursed-named = { $number }有魔咒！{ $name }，真不巧。
cursed-others-score = 其他人得分。

## Nine Lives

lives-title = 九命猫
lives-signboard = 九命猫
lives-blurb = 闯过九个房间，点亮灯塔。每个房间都要赢够糖果，收集法宝能让糖果成倍变多。
lives-hint = 选择门或法宝
lives-moon = 月亮{ $moon }
lives-quiet-moon = 悠闲{ $moon }
lives-moon-1-rule = 第一次登塔，没有额外规则。
lives-moon-2-rule = 所有东西都贵1条鱼；从第二层起，目标更高。
lives-moon-3-rule = 在上一个月亮的基础上，没带魔咒法宝时，可选的法宝里总有一件带魔咒，目标也更高。
lives-moon-4-rule = 在上一个月亮的基础上，每个首领多一条规则。
lives-moon-5-rule = 在上一个月亮的基础上，能带的法宝少1件，最后的目标更高。
lives-locked = 通关月亮{ $moon }才能解锁。
lives-quiet = 悠闲登塔
lives-quiet-about = 没有限时的房间，排行榜单独算。
lives-help-rooms = 灯塔有三层，共九个房间。每个房间玩一小局游戏，要赢够目标数量的糖果。
lives-help-sweets = 抓到猫、猜对牌或猜中数，都算一次成功。得到的糖果要乘上倍数。
lives-help-charms = 每过一个房间，可以拿一件法宝或补一条命。法宝从左到右生效，所以把加法的放前面，乘法的放后面。
lives-help-lives = 没达到目标扣1条命，不到目标的四分之三扣2条，不到一半扣3条。生命用完就结束。
lives-help-bosses = 每层最后都有一个首领，它会改掉一条规则。输了就再来，直到打败它。最后一个首领会轮流玩每种游戏。
lives-help-moons = 点亮灯塔就能解锁下一个月亮，一共五个，每个都多一条规则。之后还可以继续往上爬，能爬多高就爬多高。
lives-book = 图鉴
lives-charms = 法宝
lives-bosses = 首领
lives-unmet = 你还没见过它。
lives-room = 房间{ $room }/{ $rooms }
lives-rooms = 房间
lives-pick-door = 选一扇门
lives-boss-now = 首领来了
lives-boss-ahead = 本层首领（{ $game }）：{ $rule }
lives-target = 目标
lives-suited = 用得上的法宝：{ $charms }
lives-lesson-target = 赢够糖果，达到目标。不够就会减少生命。
lives-lesson-twist = 门上会显示你的哪些法宝在里面用得上。
lives-lesson-boss = 首领会改掉一条规则，还会挡住去路，达到目标才能过去。
lives-lesson-charms = 拿一件法宝吧！它会一直跟着你，让你赢到更多糖果。
lives-pick-charm = 拿一件法宝。
lives-take-life = 不拿法宝，补一条命
lives-take-none = 不拿法宝
lives-hand-full = 装不下啦。你要换掉哪件法宝？
lives-held = 只要房间合适，你的法宝就会生效。
lives-order = 法宝从左到右生效。按一下就能换位置。
lives-place = 第{ $place }位，共{ $places }位
lives-count = { $sweets }/{ $target }
lives-so-far = 糖果{ $sweets }，目标{ $target }
lives-gain-plus = +{ $plus }倍
lives-gain-times = ×{ $times }
lives-sum = { $sweets }乘{ $multiplier }等于{ $total }
lives-forgiven = 这次不罚。
lives-target-met = 达到目标！
lives-passed = 达到目标：{ $sweets }/{ $target }！
lives-fell-short = 只有{ $sweets }颗，目标是{ $target }颗。少了{ $lives }条命。
lives-bare = 成功{ $count }次，得{ $sweets }颗糖果
lives-won = 灯塔亮起来啦！
lives-stopped = 登塔结束了
lives-best-payment = 单次最多糖果
lives-help-fish = 达到目标的2倍、4倍和8倍，各得一条鱼。鱼可以用来换一批法宝、补一条命，或给法宝镀金，让它生效两次。
lives-help-doors = 门上会显示奖品，以及你的法宝有多大把握。闹鬼的门目标翻倍，给的法宝是镀金的。
lives-boss-of-floor = 第{ $floor }层首领（{ $game }）：{ $rule }
lives-every-game = 每种游戏轮流玩
lives-phase = 阶段{ $phase }/{ $phases }
lives-lesson-forecast = 每扇门都会告诉你，你的法宝在里面有多大把握。
lives-lesson-prize = 达到一扇门的目标，还能赢得它的奖品。
lives-lesson-haunted = 闹鬼的门目标翻倍。达到目标，下一件法宝就是镀金的。
lives-lesson-gilded = 拿一件法宝吧。它是镀金的，会生效两次！
lives-lesson-fish = 达到目标的2倍、4倍和8倍就能得到鱼。先在这里花掉，再拿法宝。
lives-safe = 稳过
lives-close = 有点险：可能扣{ $lives }条命
lives-out-of-reach = 太难了：可能扣{ $lives }条命
lives-forecast-coming = 想一想……
lives-prize-fish = 奖品：一条鱼
lives-prize-life = 奖品：一条命
lives-prize-charm = 奖品：多一件法宝可选
lives-haunted = 闹鬼：镀金法宝
lives-next-doors = 接下来的门：
lives-give-up = 放弃
lives-give-up-title = 放弃？
lives-give-up-question = 登塔到此结束，得分照样算。
lives-fish = 鱼
lives-fish-earned = 得到一条鱼！
lives-next-fish = 到{ $sweets }颗得下一条鱼
lives-buy-offer = 换一批
lives-buy-life = 补一条命
lives-buy-gilding = 镀金
lives-price = 要花{ $price }条鱼。你有{ $fish }条。
lives-which-to-gild = 镀金的法宝会生效两次。你要给哪件镀金？
lives-rare = 稀有
lives-cursed = 魔咒
lives-gilded = 镀金
lives-idle = 它在这里不会生效。
lives-asleep = 它睡着了。
lives-charm-count = 它的计数是{ $count }。
lives-earned = 赢得：{ $sweets }
lives-earned-about = 赢得：约{ $sweets }
lives-earned-fish = 赢得鱼：{ $fish }
lives-swap-close = 打首领会有点险。
lives-swap-out-of-reach = 打首领会太难。
lives-leave-now = 离开
lives-leave-cost = { $lives ->
        [0] 不扣生命。
       *[other] 要扣{ $lives }条命。
    }
lives-sum-capped = { $sweets }乘{ $multiplier }，最多只给{ $total }
lives-thousands = { $count }K
lives-millions = { $count }M
lives-room-past-lamp = 房间{ $room }，已过塔顶
lives-rooms-missed = 没达到的目标：{ $count }
lives-lamp-about = 你已经通关了。可以就此结束，也可以继续往上爬，每个目标是上一个的1.6倍。
lives-finish = 结束
lives-climb-on = 继续爬
lives-on-to-moon = 前往月亮{ $moon }
lives-defeat = 登塔止步于“{ $room }”：糖果{ $sweets }，目标{ $target }。
lives-new-charms = 新法宝
lives-new-cat = 新的猫：{ $cat }
lives-cats = 小猫
lives-collection = 收藏
lives-book-about = 选一个看看介绍。印章表示用它通关过的最高月亮。
lives-stamp = 用它通关过月亮{ $moon }。
lives-heights = 高度
lives-heights-about = 在这个月亮下，一次登塔最多闯过的房间数。
lives-height-row = 第{ $rank }名，{ $name }。闯过的房间：{ $rooms }
lives-feat-best = 未解锁。一次登塔中{ $what }：{ $part }/{ $whole }。
lives-feat-sum = 未解锁。累计{ $what }：{ $part }/{ $whole }。
lives-tally-bosses = 打败的首领
lives-tally-height = 闯过的房间
lives-tally-fish = 得到的鱼
lives-tally-successes = 成功的次数
lives-tally-gilded = 镀金的法宝
lives-tally-haunted = 闯过的闹鬼房间
lives-tally-best-payment = 单次成功得到的糖果
lives-tally-won = 点亮灯塔的次数
climber-sooty = 煤球
climber-sooty-rule = 开局有九条命，没有法宝。
climber-marmalade = 橘子
climber-marmalade-rule = 开局带着钓鱼竿，但只有6条命。
climber-duchess = 公主
climber-duchess-rule = 开局带着镀金的毛线球，但能带的法宝少1件。
climber-smudge = 墨点
climber-smudge-rule = 开局带着镀金的爆冷门，但每次可选的法宝少1件。
climber-wisp = 飘飘
climber-wisp-rule = 开局带着光环，但永远不能补命。
climber-patches = 花花
climber-patches-rule = 开局带着南瓜，但从第二层起，目标提高四分之一。

## Charms. Each has a name and one plain sentence, whose figures are those of the rules.

charm-cobweb = 蜘蛛网
charm-cobweb-rule = 抓到角上洞里的猫，倍数×3。
charm-fishbone = 鱼骨头
charm-fishbone-rule = 每只猫多给5颗糖果。
charm-whiskers = 猫胡子
charm-whiskers-rule = 在0.6秒内抓到猫，倍数+3。
charm-bell = 金铃
charm-bell-rule = 每六只猫里多一只金猫，金猫给25颗糖果。
charm-catnip = 猫薄荷
charm-catnip-rule = 多来12只猫，每只都待得更久。
charm-broom = 扫帚
charm-broom-rule = 拍一下就扫过一整排；抓到猫时倍数+2。
charm-lantern = 灯笼
charm-lantern-rule = 下一只猫会先露出眼睛；每只猫多给3颗糖果。
charm-ribbon = 红丝带
charm-ribbon-rule = 猜对且翻出红色的牌，倍数×3。
charm-crown = 王冠
charm-crown-rule = 猜对且翻出J、Q或K，倍数×5。
charm-dice = 色子
charm-dice-rule = 桌上的牌是5、6、7、8或9时猜对，倍数×4。
charm-bat = 蝙蝠
charm-bat-rule = 猜“更小”猜对了，多给20颗糖果。
charm-spyglass = 望远镜
charm-spyglass-rule = 每三张牌有一张提前翻开；猜对牌时倍数+2。
charm-horseshoe = 马蹄铁
charm-horseshoe-rule = 两张牌相差不超过2，怎么猜都对；猜对多给5颗糖果。
charm-sleeve = 袖中王牌
charm-sleeve-rule = 可以多猜8张牌。
charm-sock = 单只袜子
charm-sock-rule = 幽灵会说是单数还是双数；猜中多给20颗糖果。
charm-planchette = 魔法字板
charm-planchette-rule = 只差1也算猜中；猜中数时倍数+2。
charm-wick = 长烛芯
charm-wick-rule = 猜数每省下一次机会，倍数+2。
charm-teacup = 茶杯
charm-teacup-rule = 幽灵多藏2个数。
charm-eye = 第三只眼
charm-eye-rule = 在3次以内猜中数，倍数×3。
charm-matchbox = 火柴盒
charm-matchbox-rule = 猜数多2次机会，每省下一次给8颗糖果。
charm-pumpkin = 南瓜
charm-pumpkin-rule = 每次成功，倍数都+1。
charm-star = 幸运星
charm-star-rule = 每连续成功五次，第五次的倍数×4。
charm-plaster = 创可贴
charm-plaster-rule = 每个房间的前3次失误，不会打断连续成功。
charm-yarn = 毛线球
charm-yarn-rule = 连续成功3次起，倍数+1；6次起，改为+2。
charm-halo = 光环
charm-halo-rule = 在每个房间第一次失误之前，倍数×2。
charm-garlic = 大蒜
charm-garlic-rule = 面对首领时，倍数+2。
charm-spring = 弹簧
charm-spring-rule = 失误后的第一次成功，倍数×5。
charm-toadstool = 蘑菇
charm-toadstool-rule = 带着它每玩完一个房间，只要没失误，倍数+1。
charm-snail = 蜗牛
charm-snail-rule = 带着它每打败一个首领，倍数+1。
charm-gravestone = 墓碑
charm-gravestone-rule = 每缺一条命，倍数+1。
charm-hourglass = 沙漏
charm-hourglass-rule = 上一个猜数房间里每省下一次机会，就多来2只猫。
charm-mouse = 老鼠
charm-mouse-rule = 上一个抓猫房间里每抓到2只猫，就能多猜1张牌。
charm-compass = 指南针
charm-compass-rule = 如果上一个房间玩的是别的游戏，倍数×2。
charm-mirror = 镜子
charm-mirror-rule = 复制它左边那件法宝。
charm-keys = 钥匙串
charm-keys-rule = 在它之前每有一件法宝生效，倍数+1。
charm-skull = 魔咒头骨
charm-skull-rule = 倍数×2，但失去的生命也变成三倍。
charm-thorn = 魔咒荆棘
charm-thorn-rule = 倍数×2，但猫更快，牌一样大算输，猜数少1次机会。
charm-longshot = 爆冷门
charm-longshot-rule = 显示猜对的机会；机会不到40%时猜对，倍数+15。
charm-ladder = 梯子
charm-ladder-rule = 从上次猜“更小”起，每猜对一次“更大”，倍数+1。
charm-seesaw = 跷跷板
charm-seesaw-rule = 和上一次猜得相反并且猜对，倍数×3。
charm-bait = 诱饵
charm-bait-rule = 如果上一只猫跑掉了，抓到猫时倍数+7。
charm-cushion = 软垫
charm-cushion-rule = 在猫跑掉前的最后0.3秒抓到它，倍数×3。
charm-drum = 小鼓
charm-drum-rule = 猫露头时拍一下空洞，这只猫就多给12颗糖果。
charm-ember = 小火星
charm-ember-rule = 用最后一次机会猜中数，倍数×5。
charm-snuffer = 灭烛罩
charm-snuffer-rule = 每猜一次已经熄灭的蜡烛，这个数的倍数+5。
charm-ivy = 常春藤
charm-ivy-rule = 每出现一次“太小了”，这个数就多给30颗糖果。
charm-rod = 钓鱼竿
charm-rod-rule = 达到目标就得一条鱼。
charm-fishbowl = 鱼缸
charm-fishbowl-rule = 每带一条鱼进房间，倍数+1，最多+5。
charm-gull = 馋嘴海鸥
charm-gull-rule = 每过一扇门吃一条鱼；吃到了，倍数+3。

## Rooms and bosses

twist-patch = 南瓜地
twist-patch-rule = 24只猫，每只5颗糖果。
twist-stampede = 群猫狂奔
twist-stampede-rule = 32只更快的猫。
twist-impostors = 冒牌货
twist-impostors-rule = 每只猫都带来一个南瓜。别碰南瓜！
twist-gold-rush = 淘金热
twist-gold-rush-rule = 小猫更快，每六只里有一只金猫。
twist-table = 女巫的牌桌
twist-table-rule = 16张牌，猜对一次得10颗糖果。
twist-no-ties = 必分大小
twist-no-ties-rule = 16张牌，一样大算输。
twist-long-game = 持久战
twist-long-game-rule = 20张牌，会显示猜对的机会。
twist-high-society = 大牌云集
twist-high-society-rule = 16张牌，只有7到K。
twist-seance = 幽灵会
twist-seance-rule = 4个数，每个30颗糖果。
twist-stingy = 小气鬼
twist-stingy-rule = 4个数，每个只能猜4次。
twist-whispers = 悄悄话
twist-whispers-rule = 6个数，都在1到7里，每个能猜3次。
twist-patient = 耐心的幽灵
twist-patient-rule = 3个数，每个能猜7次。
boss-fog = 迷雾怪
boss-fog-rule = 它会遮住中间一排的洞。
boss-pumpkins = 南瓜大王
boss-pumpkins-rule = 每只猫都带来两个南瓜。
boss-headless = 无头骑士
boss-headless-rule = 他的牌里没有J、Q、K。
boss-magpie = 喜鹊大盗
boss-magpie-rule = 她会从你的16张牌里偷走4张。
boss-frost = 冰霜精灵
boss-frost-rule = 他只说你比上次猜得更近还是更远。
boss-jester = 小丑
boss-jester-rule = 每个数他都可能说一次谎。
boss-owl = 猫头鹰
boss-owl-rule = 跑掉3只猫，她就结束这个房间。
boss-spider = 蜘蛛
boss-spider-rule = 每猜错一次，就再少1张牌。
boss-mummy = 木乃伊
boss-mummy-rule = 第一个数能猜6次，之后每个数少1次。
boss-sandman = 瞌睡精灵
boss-sandman-rule = 你最左边的法宝会睡着。
boss-toad = 癞蛤蟆
boss-toad-rule = 乘法的法宝只能做加法：×3变成+2。
boss-miser = 守财奴
boss-miser-rule = 每次成功最多只给目标的十分之一。

## Painted signs, which `scripts/assets` letters. Capitals, with a / where the line breaks.

sign-cat = 抓黑猫
sign-cards = 比大小
sign-number = 猜数字
sign-night = 魔法时刻
sign-number-title = 猜数字
sign-card-letters = A J Q K

## The desktop entry and the store description

package-kind = 街机游戏
package-summary = 复古万圣节游戏厅，内有三款小游戏
package-keywords = 万圣节;猫;纸牌;数字;复古;派对;
package-about = 三款万圣节像素风小游戏，用鼠标、键盘、手柄或触屏都能玩。分数和回放只保存在你的电脑上。
package-cat = 抓黑猫：趁小猫还没躲起来，快拍到它
package-cards = 比大小：猜下一张牌，可以自己玩，也可以对战女巫
package-number = 猜数字：在机会用完之前，猜中幽灵藏的数
package-party = 派对之夜：两到四个人坐在一起，三款游戏玩个遍
package-lives = 九命猫：带上能改变规则的法宝，登上灯塔
