//! Plurals, figures, falling back, and the ids of texts from data files.

use super::*;

const POLISH: &str = r#"
thousands-separator = { " " }
decimal-separator = ,
ago-days = { $count ->
    [one] dzień temu
    [few] { $count } dni (kilka)
   *[many] { $count } dni
}
on = { $unknown }
text-flame-punch = Ognista pięść
"#;

fn polish(message: Message) -> String {
    Language::new("pl-PL", &[("pl", POLISH)]).say(&message)
}

#[test]
fn a_plural_follows_its_own_languages_rule() {
    let said = [1, 22, 25, 1_000].map(|count| polish(msg!("ago-days", count = count)));
    assert_eq!(said, ["dzień temu", "22 dni (kilka)", "25 dni", "1 000 dni"]);
}

#[test]
fn figures_take_the_languages_own_signs() {
    let figures = [-100, 999, -1_020_003].map(Message::Number);
    assert_eq!(Message::list(&figures).to_string(), "-100, 999, -1,020,003");
    assert_eq!(polish(Message::Hundredths(123_450)), "1 234,5");
}

#[test]
fn a_message_that_is_missing_or_wrong_is_said_in_english() {
    assert_eq!([polish(msg!("off")), polish(msg!("on"))], ["Off", "On"]);
}

#[test]
fn a_text_from_a_data_file_is_translated_only_while_it_reads_the_same() {
    let said = ["Flame Punch", "Flame Punch!"].map(|text| polish(Message::content(text)));
    assert_eq!(said, ["Ognista pięść", "Flame Punch!"]);
    assert_ne!(content_id("It burns the foe twice."), content_id("It burns the foe once."));
    assert_ne!(content_id("炎"), content_id("水"));
}

#[test]
fn display_is_english_whatever_the_player_reads() {
    speak(Language::new("pl", &[("pl", POLISH)]));
    let message = msg!("ago-days", count = 1);
    assert_eq!([message.local(), message.to_string()], ["dzień temu", "1 day ago"]);
}

#[test]
fn the_pseudo_language_is_two_fifths_longer_and_has_no_english_word() {
    let said = Language::new(PSEUDO, &[]).say(&Message::content("Try my HP gauge now."));
    assert_eq!(said, "Tryññ myñ HPÑ gåügéñññ nöwñ.");
}
