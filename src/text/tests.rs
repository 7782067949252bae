//! Checks what every translation must hold to.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use jiff::civil::Weekday::{Monday, Saturday, Sunday};

use super::{Language, week::first_weekday_among};
use crate::embedded;

type Patterns = BTreeMap<&'static str, Pattern<&'static str>>;

fn patterns(language: Language) -> Patterns {
    let file = embedded::bytes(&format!("text/{}/black_cat_arcade.ftl", language.tag())).unwrap();
    let parsed = fluent_syntax::parser::parse(str::from_utf8(file).unwrap());
    let mut patterns = Patterns::new();
    for entry in parsed.map_err(|(_, errors)| (language, errors)).unwrap().body {
        if let Entry::Message(message) = entry {
            let id = message.id.name;
            assert!(
                patterns.insert(id, message.value.unwrap()).is_none(),
                "{language:?} has {id} twice"
            );
        }
    }
    patterns
}

fn variables(pattern: &Pattern<&'static str>, all: &Patterns) -> BTreeSet<&'static str> {
    fn inline(it: &InlineExpression<&'static str>, all: &Patterns) -> BTreeSet<&'static str> {
        match it {
            InlineExpression::VariableReference { id } => [id.name].into(),
            InlineExpression::MessageReference { id, .. } => variables(&all[id.name], all),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().flat_map(|it| inline(it, all)).collect()
            }
            _ => [].into(),
        }
    }
    let of_element = |element: &PatternElement<&'static str>| match element {
        PatternElement::TextElement { .. } => [].into(),
        PatternElement::Placeable { expression: Expression::Inline(it) } => inline(it, all),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            let in_variants = variants.iter().flat_map(|it| variables(&it.value, all));
            in_variants.chain(inline(selector, all)).collect()
        }
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let outline = |language| -> BTreeSet<_> {
        let all = patterns(language);
        all.iter().map(|(id, pattern)| (*id, variables(pattern, &all))).collect()
    };
    assert!(Language::all().len() >= 9);
    for &language in Language::all() {
        let (english, theirs) = (outline(Language::ENGLISH), outline(language));
        let (lacks, has) = (english.difference(&theirs), theirs.difference(&english));
        assert!(english == theirs, "{language:?} lacks {lacks:?}, and has {has:?}");
    }
}

#[test]
fn a_locale_finds_its_language() {
    let locales =
        ["de-AT", "ja_JP.UTF-8", "pt-PT", " PT_br", "zh-Hans-CN", "fr_FR@euro", "nl", "C", ""];
    let found = locales.map(|locale| Language::nearest(locale).map_or("", Language::tag));
    assert_eq!(found, ["de", "ja", "pt-BR", "pt-BR", "zh-CN", "fr", "", "", ""]);
}

#[test]
fn a_reader_of_traditional_chinese_gets_their_next_choice_if_they_have_one() {
    for (locales, wanted) in [
        ("zh_TW:en", "en"),
        ("zh-HK:nl:ja", "ja"),
        ("zh-Hant-CN:de", "de"),
        ("zh_TW.UTF-8", "zh-CN"),
        ("zh-Hans-HK:en", "zh-CN"),
        ("zh_SG:en", "zh-CN"),
        ("pt_PT:en", "pt-BR"),
        ("nl:C", "en"),
    ] {
        assert_eq!(Language::first_of(locales.split(':')).tag(), wanted, "{locales}");
    }
}

#[test]
fn the_week_starts_as_it_does_in_the_region_or_else_in_the_language() {
    for (locales, wanted) in [
        ("en_US.UTF-8", Some(Sunday)),
        ("en-GB:en-US", Some(Monday)),
        ("es:es_MX", Some(Sunday)),
        ("es_ES", Some(Monday)),
        ("C.UTF-8:ar_EG", Some(Saturday)),
        ("de:en_US", None),
        ("", None),
    ] {
        assert_eq!(first_weekday_among(locales.split(':')), wanted, "{locales}");
    }
    let on_sunday = Language::all().iter().filter(|it| it.first_weekday() == Sunday);
    assert_eq!(Vec::from_iter(on_sunday.map(|it| it.tag())), ["ja", "pt-BR"]);
}

#[test]
fn cards_have_the_letters_of_each_languages_own_decks() {
    for (tag, letters) in [
        ("de", "A B D K"),
        ("fr", "1 V D R"),
        ("pl", "A W D K"),
        ("ru", "Т В Д К"),
        ("es", "A J Q K"),
    ] {
        assert_eq!(Language::nearest(tag).unwrap().messages().get("sign-card-letters"), letters);
    }
}

#[test]
fn japanese_keeps_to_what_a_child_of_eight_can_read() {
    // These are the kanji of school years 1 and 2, and the one that every game uses for a rank.
    const KNOWN: &str = "\
        一右雨円王音下火花貝学気九休玉金空月犬見五口校左三山子四糸字耳七車手十出女小上森\
        人水正生青夕石赤千川先早草足村大男竹中虫町天田土二日入年白八百文木本名目立力林六\
        引羽雲園遠何科夏家歌画回会海絵外角楽活間丸岩顔汽記帰弓牛魚京強教近兄形計元言原戸\
        古午後語工公広交光考行高黄合谷国黒今才細作算止市矢姉思紙寺自時室社弱首秋週春書少\
        場色食心新親図数西声星晴切雪船線前組走多太体台地池知茶昼長鳥朝直通弟店点電刀冬当\
        東答頭同道読内南肉馬売買麦半番父風分聞米歩母方北毎妹万明鳴毛門夜野友用曜来里理話位";
    let file = embedded::bytes("text/ja/black_cat_arcade.ftl").unwrap();
    let is_hard = |it: char| ('一'..='鿿').contains(&it) && !KNOWN.contains(it);
    let hard = str::from_utf8(file).unwrap().lines().filter(|line| line.contains(is_hard));
    assert_eq!(Vec::from_iter(hard), [""; 0]);

    let messages = Language::nearest("ja").unwrap().messages();
    let levels = ["cat-easy", "cat-hard", "cards-easy", "cards-hard", "number-hard"];
    let (easy, hard) = ("かんたん", "むずかしい");
    assert_eq!(levels.map(|id| messages.get(id)), [easy, hard, easy, hard, hard]);
}

#[test]
fn only_japanese_is_joined_and_only_within_its_phrases() {
    let joined = |tag, text: &str| {
        Language::nearest(tag).unwrap().keep_words_whole(text.into()).replace('\u{2060}', "+")
    };
    assert_eq!(joined("ja", "ネコは 10点。つぎ「OK」 👍🏽"), "ネ+コ+は 10+点+。つ+ぎ「+OK+」 👍🏽");
    assert_eq!(joined("zh", "抓黑猫"), "抓黑猫");
}

#[test]
fn plurals_ordinals_dates_and_cards_are_right_in_each_language() {
    let sample = |language: &Language| {
        let messages = language.messages();
        let say =
            |id, numbers: &[(&str, i32)]| messages.get_args(id, numbers.iter().copied().collect());
        let points = [1, 2, 5, 21].map(|points| say("points", &[("points", points)])).join(", ");
        let date = say("date-long", &[("weekday", 6), ("day", 1), ("month", 10), ("year", 2033)]);
        let (third, card) =
            (say("ordinal", &[("number", 3)]), say("card-name", &[("rank", 12), ("suit", 2)]));
        format!("{}: {points}; {third}; {date}; {card}", language.name())
    };
    let samples: Vec<_> = Language::all().iter().map(sample).collect();
    for wanted in [
        "Deutsch: 1 Punkt, 2 Punkte, 5 Punkte, 21 Punkte; 3.; Samstag, 1. Oktober 2033; Herz-Dame",
        "English: 1 point, 2 points, 5 points, 21 points; 3rd; Saturday 1 October 2033; queen of hearts",
        "Español: 1 punto, 2 puntos, 5 puntos, 21 puntos; 3.º; sábado, 1 de octubre de 2033; reina de corazones",
        "Français: 1 point, 2 points, 5 points, 21 points; 3e; samedi 1er octobre 2033; dame de cœur",
        "日本語: 1点, 2点, 5点, 21点; 3位; 2033年10月1日 土曜日; ハートのクイーン",
        "Polski: 1 punkt, 2 punkty, 5 punktów, 21 punktów; 3.; Sobota, 1 października 2033; dama kier",
        "Português (Brasil): 1 ponto, 2 pontos, 5 pontos, 21 pontos; 3º; sábado, 1º de outubro de 2033; dama de copas",
        "Русский: 1 очко, 2 очка, 5 очков, 21 очко; 3-е; Суббота, 1 октября 2033; дама червей",
        "简体中文: 1分, 2分, 5分, 21分; 第3名; 2033年10月1日 星期六; 红桃Q",
    ] {
        assert!(
            samples.iter().any(|sample| sample == wanted),
            "{wanted} is not among {samples:#?}"
        );
    }
}
