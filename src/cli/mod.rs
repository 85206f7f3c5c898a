//! The subcommands.
//!
//! Invariant: results go to standard output and errors to standard error. The exit code is 0 for
//! success, 1 for a failed check or an unusable file, and 2 for a wrong call.

mod calc;
mod check;
mod create;
mod list;
mod output;
mod pack;
mod players;
mod prove;
mod save;
mod sim;
mod translate;
mod view;
mod workers;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use clap::{Args, Parser, Subcommand};

use crate::bots::{BotName, Seat};
use crate::campaign::{Mission, Rush};
use crate::combat::Outcome;
use crate::content::{Content, Difficulty, Languages, Problems, Skirmish};
use crate::platform::files;
use crate::platform::storage::Storage;
use crate::replay::Replay;
use output::Output;
pub use view::Viewer;

/// A 2D boss-battle action RPG. With no command, it starts the game.
#[derive(Parser)]
#[command(name = "flashguard", version)]
struct Call {
    #[command(subcommand)]
    command: Option<CliCommand>,
    /// Lay this mod over the built-in content: a folder with assets/ and levels/, or its zip
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Print one JSON value in place of a table
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Open the game, or go straight into a fight
    Play(Play),
    /// List the ids in the content
    List,
    /// Have a bot play a fight, with no window
    Sim(sim::Sim),
    /// Prove that every attack of a boss can be avoided
    Prove(prove::Prove),
    /// Work with replay files
    #[command(subcommand)]
    Replay(ReplayCommand),
    /// Carry a save slot to a file, or back
    #[command(subcommand)]
    Save(save::SaveCommand),
    /// Validate the content, and report every problem
    Check,
    /// Write out the built-in content, to edit and play with --data
    Export {
        /// No file that is there is replaced
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Start something new in a content folder
    #[command(subcommand)]
    New(create::New),
    /// Open the workshop: pose, time, try and prove a boss's attacks, in the folder that --data names
    Edit {
        /// A boss's id, from `list`. One of the game's own is copied into the folder
        boss: String,
        /// The window's size in pixels [default: 1280x720]
        #[arg(long, value_name = "WxH", value_parser = window_size)]
        window: Option<(u16, u16)>,
    },
    /// Check a mod, and write it as one file to share, or as a site
    Pack(pack::Pack),
    /// Open the puppet viewer: any pose, clip or move, frame by frame
    View(view::View),
    /// Work out a hit, the order of turns, a cast or a stat, with the real rules
    #[command(subcommand)]
    Calc(calc::Calc),
}

#[derive(Args, Default)]
struct Play {
    /// An id from `list`, `skirmish`, or a skirmish's code
    fight: Option<String>,
    /// Fight every boss in turn, with the party that the last is meant for
    #[arg(long, conflicts_with = "fight")]
    rush: bool,
    /// Use these dice for every attempt [default: new ones each time]
    #[arg(long)]
    seed: Option<u64>,
    /// Watch a bot play: expert, average, novice, statue, masher, turtle, spammer, pogo or idle; in a battle, auto or planner
    #[arg(long, value_name = "NAME")]
    bot: Option<BotName>,
    #[command(flatten)]
    players: players::Players,
    /// Start without the mod that was chosen on the Mods screen
    #[arg(long)]
    no_mod: bool,
    /// Speak this language, such as es or pt-BR, whatever the settings say; `list` has them all
    #[arg(long, value_name = "TAG")]
    language: Option<String>,
    /// The window's size in pixels [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    window: Option<(u16, u16)>,
}

#[derive(Subcommand)]
enum ReplayCommand {
    /// Play a replay's inputs again, and compare with what it recorded
    Verify {
        /// A file from `sim --record`
        file: PathBuf,
    },
    /// Open a replay in the game's review
    Watch {
        /// A file from `sim --record`, `prove --record` or the game
        file: PathBuf,
    },
}

/// Why a command did not succeed.
pub enum Failure {
    /// Exit code 1.
    Unusable(String),
    /// Exit code 2.
    WrongCall(String),
}

impl Failure {
    pub fn unusable(cause: impl ToString) -> Self {
        Self::Unusable(cause.to_string())
    }

    pub fn wrong_call(cause: impl ToString) -> Self {
        Self::WrongCall(cause.to_string())
    }
}

/// What the window is to open with.
pub struct WindowOptions {
    pub content: Arc<Content>,
    /// The mod that `--data` named: a folder, or a zip.
    pub data: Option<PathBuf>,
    /// Whether to go on with the mod that the player chose last.
    pub resumes_mod: bool,
    pub mission: Option<Mission>,
    pub seed: Option<u64>,
    pub bot: Option<BotName>,
    pub partner: Option<Seat>,
    /// The bytes of a replay file.
    pub replay: Option<Vec<u8>>,
    pub language: Option<String>,
    pub window: Option<(u16, u16)>,
}

pub type OpenGame = fn(WindowOptions) -> Result<(), Failure>;

pub fn run(viewer: Viewer, open_game: OpenGame) -> ExitCode {
    let (code, message) = match dispatch(Call::parse(), viewer, open_game) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Unusable(message)) => (1, message),
        Err(Failure::WrongCall(message)) => (2, message),
    };
    output::complain("error", &message);
    ExitCode::from(code)
}

#[cfg(not(feature = "app"))]
pub fn no_window<T>() -> Result<T, Failure> {
    Err(Failure::unusable("this build has no window: build it with the `app` feature"))
}

fn dispatch(call: Call, viewer: Viewer, open_game: OpenGame) -> Result<(), Failure> {
    let output = Output { json: call.json };
    let loaded = || load(call.data.as_deref());
    let content = || {
        let content = if call.data.is_some() { loaded()? } else { Content::builtin() };
        content.map(Arc::new).map_err(refused)
    };
    let opening = |content| WindowOptions {
        content,
        data: call.data.clone(),
        resumes_mod: false,
        mission: None,
        seed: None,
        bot: None,
        partner: None,
        replay: None,
        language: None,
        window: None,
    };
    let use_the_mods_saves = || {
        let folder = call.data.as_deref();
        folder.map_or(Ok(()), Storage::use_for_mod).map_err(Failure::Unusable)
    };
    let open_game = |opening| use_the_mods_saves().and_then(|()| open_game(opening));
    match call.command.unwrap_or(CliCommand::Play(Play::default())) {
        CliCommand::Play(Play { fight, rush, seed, bot, players, no_mod, language, window }) => {
            let is_plain = !no_mod && !rush && fight.is_none() && bot.is_none();
            let content = content()?;
            let first = content.campaign().first().filter(|_| rush).map(|fight| &*fight.id);
            if let Some(id) = fight.as_deref().or(first) {
                bot_for(&content, id, bot)?;
            }
            let resumes_mod = is_plain && call.data.is_none();
            if let Some(tag) = &language {
                check_language(tag, &content, resumes_mod)?;
            }
            let has_partner = players.are_two(fight.as_deref(), &content)?;
            let named = fight.map(|id| Mission::named(&id, seed, &content));
            open_game(WindowOptions {
                mission: named.or(rush.then(|| Mission::Rush(Rush::default()))),
                resumes_mod,
                language,
                seed,
                bot,
                partner: has_partner
                    .then(|| players.partner.or(bot).map_or(Seat::Person, Seat::Bot)),
                window,
                ..opening(content)
            })
        }
        CliCommand::List => list::run(&*content()?, output),
        CliCommand::Prove(prove) => prove.run(&content()?, output),
        CliCommand::Sim(sim) => sim.run(&content()?, output),
        CliCommand::Replay(ReplayCommand::Verify { file }) => verify(&file, output),
        CliCommand::Replay(ReplayCommand::Watch { file }) => {
            open_game(WindowOptions { replay: Some(verified(&file)?.2), ..opening(content()?) })
        }
        CliCommand::Calc(calc) => calc.run(&content()?, output),
        CliCommand::Save(save) => use_the_mods_saves().and_then(|()| save.run(output)),
        CliCommand::Check => check::run(loaded()?, output),
        CliCommand::Export { folder } => create::export(&folder, output),
        CliCommand::New(new) => new.run(call.data.as_deref(), output),
        CliCommand::Edit { boss, window } => {
            let folder = call.data.as_deref();
            (viewer.edit)(&boss, folder.ok_or(Failure::wrong_call(create::NO_FOLDER))?, window)
        }
        CliCommand::Pack(pack) => pack.run(output),
        CliCommand::View(view) => {
            view.run(content()?, call.data.as_deref().filter(|data| data.is_dir()), viewer, output)
        }
    }
}

/// The outer error is a mod that cannot be read; the inner one is what is wrong with it.
fn load(data: Option<&Path>) -> Result<Result<Content, Problems>, Failure> {
    let read = |path: &Path| match path.is_file() {
        true => files::read_packed_mod(path).map(|packed| packed.files),
        false => files::read_content_folder(path),
    };
    let files = data.map(read).transpose().map_err(Failure::unusable)?;
    Ok(crate::lint::load_folder(files.unwrap_or_default()))
}

fn refused(problems: Problems) -> Failure {
    Failure::Unusable(format!("{}\n\n{problems}", check::count(&problems)))
}

fn verified(file: &Path) -> Result<(Replay, Outcome, Vec<u8>), Failure> {
    let bytes = files::read(file).map_err(Failure::unusable)?;
    let refuse = |error| Failure::Unusable(format!("{}: {error}", file.display()));
    let replay = Replay::from_bytes(&bytes).map_err(refuse)?;
    replay.verify().map(|outcome| (replay, outcome, bytes)).map_err(refuse)
}

fn verify(file: &Path, output: Output) -> Result<(), Failure> {
    let (replay, outcome, _) = verified(file)?;
    let table = || sim::table(std::slice::from_ref(&outcome), matches!(replay, Replay::Battle(_)));
    output.print(&outcome, || format!("{}\nThe replay matches its inputs.", table()))
}

/// The mod that the player chose last may have a language that `content` lacks.
fn check_language(tag: &str, content: &Content, resumes_mod: bool) -> Result<(), Failure> {
    let tag = Languages::tag(tag).map_err(Failure::wrong_call)?;
    #[cfg(feature = "app")]
    let resumes_mod =
        resumes_mod && crate::platform::mods::library::chosen(&Storage::Settings).is_some();
    if content.languages.nearest(&[&tag]).is_some() || resumes_mod {
        return Ok(());
    }
    let known = Vec::from_iter(content.languages.names().map(|(tag, _)| tag)).join(", ");
    Err(Failure::WrongCall(format!("there is no language `{tag}`; the languages are {known}")))
}

fn window_size(text: &str) -> Result<(u16, u16), &'static str> {
    let side = |side: &str| side.parse().ok().filter(|pixels| (36..=8_192).contains(pixels));
    text.split_once('x')
        .and_then(|(width, height)| side(width).zip(side(height)))
        .ok_or("write it like 1280x720, each side from 36 to 8192")
}

fn difficulty(name: &str) -> Result<Difficulty, &'static str> {
    name.parse().map_err(|_| "the difficulties are easy, normal and hard")
}

/// The bot for the fight or battle of this id: the one that was `asked` for if it suits, or the usual one.
fn bot_for(content: &Content, id: &str, asked: Option<BotName>) -> Result<BotName, Failure> {
    let is_battle = Skirmish::named(id, Skirmish::default(), content).is_some()
        || content.is_battle(id).map_err(Failure::wrong_call)?;
    let bot = asked.unwrap_or(if is_battle { BotName::Auto } else { BotName::Expert });
    match (is_battle, bot.general()) {
        (true, None) => Err(Failure::WrongCall(format!(
            "`{id}` is a battle, which `auto`, `planner` or `random` plays"
        ))),
        (false, Some(_)) => Err(Failure::WrongCall(format!(
            "`{bot}` plays battles, and `{id}` is a real-time fight"
        ))),
        _ => Ok(bot),
    }
}
