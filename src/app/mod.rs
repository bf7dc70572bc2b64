//! The state machine behind both games and every menu.
//!
//! [`App::update`] takes an [`Event`] and returns [`Effect`]s. It uses no terminal, clock or file, so a test can play a
//! whole game as a script of keys.
//!
//! The app itself only routes input. It holds a stack of [`screens`], of which the top one is open. Each screen builds
//! its state from [`parts`], such as menus and entry lines. A stack of [`overlays`] may stand in front and take the
//! keys. Slow [`work`] is requested, and answered later. Whatever outlasts a screen is in [`Shared`].

mod dailies;
mod dealing;
mod draft;
mod effect;
mod event;
mod form_defaults;
mod games;
mod opened_list;
pub(crate) mod overlays;
pub(crate) mod parts;
pub(crate) mod screens;
mod shared;
mod start;
mod user_data;
mod work;

#[cfg(test)]
pub(crate) mod script;
#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, mem, time::Duration};

pub(crate) use draft::Draft;
pub(crate) use effect::{Change, Effect};
pub(crate) use event::{Command, Event, Input, Mouse, Point};
pub(crate) use form_defaults::{FormDefaults, LastPrint};
pub(crate) use games::Ending;
pub(crate) use opened_list::{ChosenWords, ListOrigin, OpenedList, ReplaceOrAdd};
pub(crate) use shared::{Setup, Shared};
pub(crate) use start::Start;
pub(crate) use user_data::UserData;
pub(crate) use work::{IfTaken, Preview, Printed, Reply, Request, Ticket};

use self::{
    overlays::{FilePicker, Help, Overlay, Question},
    parts::Buttons,
    screens::{Behaviour, Screen, maker::MakerScreen, topics::TopicsScreen},
    work::DealRequest,
};
use crate::{
    cancel::CancelToken,
    config::{Action, Key},
    games::{Conduct, Game, Kind, Progress, Record, Session},
    puzzle::SearchSettings,
    text::wording::quoted,
};

pub(crate) struct App {
    pub(crate) shared: Shared,
    /// The open screen, which is the top of a stack.
    pub(crate) screen: Screen,
    /// The rest of that stack: the screens that wait for the player to come back, with the home screen first.
    pub(crate) screens_below: Vec<Screen>,
    /// The overlays in front of the open screen. The last is on top, and takes the keys.
    pub(crate) overlays: Vec<Overlay>,
    /// Where the footer's actions were drawn, so that they can be clicked.
    pub(crate) footer: Buttons<Action>,
}

/// Where a screen or an overlay asks to go next.
pub(crate) enum Transition {
    Stay,
    /// Closes the top overlay if there is one, and otherwise goes back to the screen below.
    Back,
    /// Goes back as `Back` does, and then carries out the command.
    BackWith(Command),
    Show(Screen),
    Cover(Overlay),
    Open(Start),
    /// Opens a game, but asks first if that would push an unfinished one aside.
    NewGame(Start),
    /// Asks for slow work, and says that the app is busy until it is done.
    Wait(Request),
    /// Saves the open game, and then quits or suspends.
    Leave(Effect),
}

impl App {
    pub(crate) fn new(setup: Setup) -> Self {
        let mut shared = Shared::new(setup);
        Self {
            screen: Screen::home(&mut shared),
            shared,
            overlays: Vec::new(),
            screens_below: Vec::new(),
            footer: Buttons::default(),
        }
    }

    /// Goes straight to a game, before the loop has started. Its first effects come with the next update.
    pub(crate) fn start(&mut self, start: Start) -> Result<Kind, String> {
        let saved = match self.shared.resumed(&start) {
            Some(saved) => saved,
            None => {
                let (session, deal) = self.shared.prepare(start)?;
                let game = Game { session, play: deal.run(&CancelToken::default())? };
                self.shared.begin(&game);
                game
            }
        };
        let kind = saved.kind();
        self.show_game(saved);
        Ok(kind)
    }

    /// Goes straight to the maker, and offers it a file if there is one. `flags` override the draft's options.
    pub(crate) fn open_maker(&mut self, opened: Option<OpenedList>, flags: SearchSettings) {
        if let Some(draft) = &mut self.shared.data.draft {
            draft.options = flags.over_saved(&draft.options).options();
        }
        let maker = MakerScreen::new(&mut self.shared);
        self.follow(maker.into());
        if let Some(opened) = opened {
            self.run_command(Command::OfferFile(opened));
        }
    }

    pub(crate) fn update(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Key(key) => self.route(self.meaning_of(key)),
            Event::Input(input) => self.route(self.footer.pressed(&input).map_or(input, Input::Action)),
            Event::InputDrained => self.screen.behaviour_mut().catch_up(&mut self.shared),
            Event::Tick(time) => {
                let transition = self.screen.behaviour_mut().tick(time, !self.overlays.is_empty(), &mut self.shared);
                self.follow(transition);
            }
            Event::Resumed => self.pause(),
            Event::Today(date) => self.shared.today = date,
            Event::Reply(ticket, Reply::Preview(preview)) => {
                if let Screen::Maker(maker) = &mut self.screen {
                    maker.preview.take(ticket, *preview);
                }
            }
            Event::Reply(ticket, reply) => self.take_reply(ticket, reply),
            Event::Note(note) => self.shared.notes.push(note),
            Event::Reloaded { draft, lists } => self.take_reloaded(draft.map(|draft| *draft), lists),
            Event::News { help, history } => self.take_news(&help, history),
            Event::Stored { notes, failure } => self.shared.take_stored(notes, failure),
        }
        mem::take(&mut self.shared.effects)
    }

    /// How long until something on the screen changes by itself, if anything will.
    pub(crate) fn next_tick(&self) -> Option<Duration> {
        self.screen.behaviour().next_tick(!self.overlays.is_empty())
    }

    /// Looks a key up in the keymap. It stays a plain key if it is unbound, or is taken as typing here.
    pub(crate) fn meaning_of(&self, key: Key) -> Input {
        let of_overlay = |overlay: &Overlay| Some((overlay.context()?, overlay.takes_as_typing(key)));
        let of_screen = || (self.screen.behaviour().context(), self.screen.behaviour().takes_as_typing(key));
        let (context, is_typed) = self.overlays.iter().rev().find_map(of_overlay).unwrap_or_else(of_screen);
        match self.shared.settings.keys.action(context, key) {
            Some(action) if !is_typed => Input::Action(action),
            _ => Input::Key(key),
        }
    }

    fn route(&mut self, input: Input) {
        if self.shared.notes.update(&input) {
            return;
        }
        // Any input but typing may use what was typed, or leave the screen, so the screen catches up first.
        if !matches!(input, Input::Key(_)) {
            self.screen.behaviour_mut().catch_up(&mut self.shared);
        }
        let transition = match (&input, self.overlays.last_mut()) {
            (Input::Action(Action::Quit), _) => Transition::Leave(Effect::Quit),
            (Input::Action(Action::Suspend), _) => {
                self.pause();
                Transition::Leave(Effect::Suspend)
            }
            // A busy notice or a question must be dealt with first. The help key closes an open help.
            (_, Some(top @ (Overlay::Busy(..) | Overlay::Question(_))))
            | (Input::Action(Action::Help), Some(top @ Overlay::Help(_))) => top.update(&input, &mut self.shared),
            // A menu over the file's screen has this key, but a new game would throw the corrections away.
            (Input::Action(Action::NewGame), _) if matches!(self.screen, Screen::File(_)) => Transition::Stay,
            (Input::Action(Action::NewGame), _) => {
                Transition::NewGame(self.screen.behaviour().new_game_start(&self.shared))
            }
            (Input::Action(Action::Help), _) => Transition::Cover(Overlay::Help(Help::default())),
            (Input::Action(Action::View), _) => return self.shared.view_printed(),
            (_, Some(top)) => top.update(&input, &mut self.shared),
            (_, None) => self.screen.behaviour_mut().update(input, &mut self.shared),
        };
        self.follow(transition);
    }

    /// Carries out a command, or passes it to the open screen.
    fn run_command(&mut self, command: Command) {
        self.screen.behaviour_mut().catch_up(&mut self.shared);
        let transition = match command {
            Command::Start { start, give_up } => return self.open(start, give_up),
            Command::Request(request) => Transition::Wait(request),
            command => self.screen.behaviour_mut().update(Input::Command(command), &mut self.shared),
        };
        self.follow(transition);
    }

    fn follow(&mut self, transition: Transition) {
        match transition {
            Transition::Stay => {}
            Transition::Back if !self.overlays.is_empty() => self.close_overlay(),
            Transition::Back => self.go_back(),
            Transition::BackWith(command) => {
                self.follow(Transition::Back);
                self.run_command(command);
            }
            Transition::Show(screen) => self.show(screen),
            Transition::Cover(overlay) => self.overlays.push(overlay),
            Transition::Open(start) => self.open(start, None),
            Transition::Wait(request) => self.wait_for(request),
            Transition::NewGame(start) => {
                let pushed_aside = self
                    .screen
                    .behaviour()
                    .unfinished_game()
                    .or_else(|| self.shared.last_played(start.kind()?).cloned());
                self.follow(match pushed_aside.filter(Game::has_progress) {
                    Some(saved) => Question::new_game(&saved, start).into(),
                    None => Transition::Open(start),
                });
            }
            Transition::Leave(effect) => {
                self.save();
                self.shared.effects.push(effect);
            }
        }
    }

    fn close_overlay(&mut self) {
        if let Some(Overlay::Busy(ticket, _)) = self.overlays.pop() {
            self.shared.effects.push(Effect::Cancel(ticket));
        }
    }

    fn go_back(&mut self) {
        if let Some(below) = self.screens_below.pop() {
            self.save();
            self.replace_screen(below);
            self.screen.behaviour_mut().resume(&mut self.shared);
        }
    }

    fn show(&mut self, screen: Screen) {
        let left = self.replace_screen(screen);
        if left.behaviour().waits_below() {
            self.screens_below.push(left);
        }
    }

    /// Closes every overlay and opens `screen`. Returns the screen that was open.
    fn replace_screen(&mut self, screen: Screen) -> Screen {
        self.shared.notes.forget_read();
        while !self.overlays.is_empty() {
            self.close_overlay();
        }
        self.screen.behaviour_mut().leave(&mut self.shared);
        mem::replace(&mut self.screen, screen)
    }

    fn show_game(&mut self, game: Game) {
        let screen = Screen::open(game.clone(), &mut self.shared);
        self.show(screen);
        if let Some(below) = self.screens_below.last_mut() {
            below.behaviour_mut().notice_game(&game);
        }
    }

    /// Resumes a game at once, or has a new one dealt.
    fn open(&mut self, start: Start, give_up: Option<u64>) {
        self.save();
        if let Some(saved) = self.shared.resumed(&start) {
            return self.show_game(saved);
        }
        if let Some(result) = self.shared.bare_result(&start) {
            return self.shared.notes.push(result);
        }
        match self.shared.prepare(start) {
            Ok((session, deal)) => self.wait_for(Request::Deal(Box::new(DealRequest { session, deal, give_up }))),
            Err(reason) => self.shared.notes.push(format!("No game: {reason}")),
        }
    }

    fn wait_for(&mut self, request: Request) {
        let notice = request.notice();
        self.overlays.push(Overlay::Busy(self.shared.request(request), notice));
    }

    /// Handles the reply to slow work. Success closes the form that asked for it; failure leaves it for another try.
    fn take_reply(&mut self, ticket: Ticket, reply: Reply) {
        if self.overlays.pop_if(|top| matches!(top, Overlay::Busy(awaited, _) if *awaited == ticket)).is_none() {
            return;
        }
        if !matches!(reply, Reply::Failed(_) | Reply::NameTaken { .. }) {
            self.overlays.clear();
        }
        match reply {
            Reply::Failed(note) => self.shared.notes.push(note),
            Reply::NameTaken { question, if_yes } => self.follow(Question::replace(question, if_yes).into()),
            Reply::Dealt(game, give_up) => {
                self.shared.begin(&game);
                self.show_game(*game);
                if let Some(id) = give_up {
                    self.shared.discard(id);
                }
            }
            Reply::Printed(printed) => self.shared.report_print(printed),
            Reply::ListSaved { name, text } => {
                self.shared.notes.push(format!("{} is now among the topics.", quoted(&name)));
                self.shared.data.lists.insert(name.clone(), text);
                self.run_command(Command::NameDraft(name));
            }
            Reply::Preview(_) => {}
            Reply::File(opened) => self.run_command(Command::OfferFile(opened)),
            Reply::Folder(folder, entries) => {
                self.overlays.push(Overlay::Files(FilePicker::new(folder, entries, &self.shared)))
            }
        }
    }

    /// Takes the reloaded draft and lists. The screen that asked has only just opened, so rebuilding it loses nothing.
    fn take_reloaded(&mut self, draft: Option<Draft>, lists: BTreeMap<String, String>) {
        let data = &mut self.shared.data;
        let draft = draft.or_else(|| data.draft.clone());
        if (&data.draft, &data.lists) != (&draft, &lists) {
            (data.draft, data.lists) = (draft, lists);
            match &mut self.screen {
                Screen::Maker(maker) => {
                    maker.leave(&mut self.shared);
                    **maker = MakerScreen::new(&mut self.shared);
                }
                Screen::Topics(topics) => **topics = TopicsScreen::new(&self.shared),
                _ => {}
            }
        }
    }

    /// Help that a puzzle has had in any window counts for every game of it in this one.
    fn take_news(&mut self, help: &[(u64, Conduct)], history: Option<Vec<Record>>) {
        if let Some(history) = history {
            self.shared.data.history = history;
        }
        let add_help = |session: &mut Session, puzzle_id: u64| {
            help.iter().filter(|(id, _)| *id == puzzle_id).for_each(|&(_, conduct)| session.conduct.add_help(conduct));
        };
        for game in self.shared.data.saved.iter_mut().chain(&mut self.shared.data.put_away) {
            add_help(&mut game.session, game.play.progress().puzzle_id());
        }
        match &mut self.screen {
            Screen::Pool(screen) => add_help(&mut screen.session, screen.play.puzzle_id()),
            Screen::Search(screen) => add_help(&mut screen.session, screen.play.puzzle_id()),
            _ => {}
        }
    }

    fn pause(&mut self) {
        if let Screen::Pool(pool) = &mut self.screen {
            pool.pause();
        }
    }

    /// Saves the game on the screen before it is left, since its clock has run on from the last move.
    fn save(&mut self) {
        if let Some(saved) = self.screen.behaviour().unfinished_game() {
            self.shared.save(saved);
        }
    }
}
