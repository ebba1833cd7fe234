//! Opening and saving, as the window does it.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::evaluate::{Evaluator, Values};
use crate::report::export;
use crate::session::{Session, Source};
use crate::text::{Message, msg};
use crate::ui::app::App;
use crate::ui::dialog::Dialog;
use crate::ui::import::Import;
use crate::ui::state::{Command, Document, Notice, Origin, View};
use crate::ui::tool::Tool;

/// Why a file is asked for.
#[derive(Clone, Debug)]
pub(super) enum Purpose {
    Open,
    Import,
    Export,
    Baseline,
    Report,
    Picture,
    /// `then` waits for the save to succeed.
    Save {
        then: Option<Command>,
    },
}

impl Purpose {
    pub(super) fn title(&self) -> Message {
        match self {
            Self::Open => msg!("dialog-open"),
            Self::Import => msg!("dialog-import"),
            Self::Export => msg!("dialog-export"),
            Self::Baseline => msg!("dialog-baseline"),
            Self::Report => msg!("dialog-report"),
            Self::Picture => msg!("dialog-picture"),
            Self::Save { .. } => msg!("dialog-save"),
        }
    }

    pub(super) fn writes(&self) -> bool {
        !matches!(self, Self::Open | Self::Import | Self::Baseline)
    }

    /// The kinds of file on offer; the first is the default.
    fn extensions(&self) -> &'static [&'static str] {
        match self {
            Self::Open | Self::Save { .. } => &["ron"],
            Self::Import => crate::files::EXTENSIONS,
            Self::Baseline => &["ron", "csv", "tsv", "txt", "xlsx", "json"],
            Self::Report => &["html"],
            Self::Picture => &["png", "svg"],
            Self::Export => &["xlsx", "csv", "json"],
        }
    }

    /// The path with the default extension, where one that is written to has none.
    pub(super) fn completed(&self, path: PathBuf) -> PathBuf {
        if self.writes() && path.extension().is_none() {
            path.with_extension(self.extensions()[0])
        } else {
            path
        }
    }
}

impl App {
    pub(super) fn replace(&mut self, session: Session, origin: Origin) {
        self.preferences.last_open = None;
        (self.document, self.view) = (Document::new(session, origin), View::default());
    }

    /// Opens the file, or says why not and leaves the open session as it is.
    pub(super) fn open(&mut self, path: &Path) {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        match Session::load(&path) {
            Ok(session) => {
                self.replace(session, Origin::File(path.clone()));
                self.preferences.remember(&path);
            }
            Err(why) => self.dialog = Some(Dialog::Message(why)),
        }
    }

    /// On coming back to the window, as after a Git pull, asks once about each new version of the file.
    pub(super) fn notice_change_on_disk(&mut self, egui: &egui::Context) {
        let is_back = egui.input(|input| input.events.contains(&egui::Event::WindowFocused(true)));
        let change = (is_back && self.dialog.is_none())
            .then(|| self.document.change_on_disk())
            .flatten();
        if change.is_some() && std::mem::replace(&mut self.noticed_on_disk, change) != change {
            self.dialog = self.document.path().cloned().map(Dialog::Reload);
        }
    }

    /// Takes the file's new version as an undo step, so that unsaved work is not lost to it.
    pub(super) fn reload(&mut self, path: &Path) {
        let reloaded = Session::load(path)
            .map(|session| self.document.take_from_disk(session, self.view.place));
        self.report(reloaded.map(|()| msg!("reloaded")));
    }

    pub(super) fn report(&mut self, result: Result<Message, Message>) {
        match result {
            Ok(news) => self.notice = Some(Notice::news(news)),
            Err(why) => self.dialog = Some(Dialog::Message(why)),
        }
    }

    /// The values of the session as it is now. A file must not get the stale ones that a frame may show.
    fn settled_values(&mut self) -> Values {
        self.ask(false);
        let outcomes = self.worker.outcomes().outcomes;
        if outcomes.values_of == *self.session() {
            outcomes.values.clone()
        } else {
            Evaluator::of(self.session()).values().clone()
        }
    }

    pub(super) fn source_in_view(&self) -> Option<&Source> {
        self.session()
            .sheet(self.view.place.sheet?)?
            .source
            .as_ref()
    }

    pub(super) fn refresh_sheet(&mut self, egui: &egui::Context) {
        let import = |source: &Source| {
            Import::new(
                egui,
                self.session(),
                source.path.clone(),
                Some(source.options.clone()),
            )
        };
        self.view.tool = self.source_in_view().map(import).map(Tool::Import);
    }

    pub(super) fn write_back(&mut self) {
        let Some(sheet) = self
            .view
            .place
            .sheet
            .and_then(|id| self.session().sheet(id))
            .cloned()
        else {
            return;
        };
        match crate::sync::write_back(self.settled_values().of(&sheet), None) {
            Ok(written) if written.source.is_some() => {
                self.edit(|session, _| written.record_in(session, sheet.id));
                self.report(Ok(written.news));
            }
            // That a copy was written instead must not be missed.
            Ok(copied) => self.dialog = Some(Dialog::Message(copied.news)),
            Err(why) => self.dialog = Some(Dialog::Message(why)),
        }
    }

    pub(super) fn save(&mut self, egui: &egui::Context, then: Option<Command>) {
        match self.document.path().cloned() {
            Some(path) if self.document.change_on_disk().is_some() => {
                self.dialog = Some(Dialog::Overwrite {
                    purpose: Purpose::Save { then },
                    path,
                })
            }
            Some(path)
                if crate::files::disk::read(&path)
                    .is_ok_and(|bytes| crate::session::has_comments(&bytes)) =>
            {
                self.dialog = Some(Dialog::Comments {
                    purpose: Purpose::Save { then },
                    path,
                })
            }
            Some(path) => self.use_file(egui, Purpose::Save { then }, &path),
            None => self.choose_file(egui, Purpose::Save { then }),
        }
    }

    pub(super) fn use_file(&mut self, egui: &egui::Context, purpose: Purpose, path: &Path) {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        match purpose {
            Purpose::Open => self.open(&path),
            Purpose::Import => {
                self.view.tool = Some(Tool::Import(Import::new(egui, self.session(), path, None)))
            }
            Purpose::Baseline => {
                match crate::analysis::compare::load(
                    &path,
                    self.session(),
                    self.view.place.sheet,
                    &Default::default(),
                ) {
                    Ok(session) => {
                        self.view.baseline = Some((
                            path.file_name()
                                .unwrap_or_default()
                                .to_string_lossy()
                                .as_ref()
                                .into(),
                            session,
                        ))
                    }
                    Err(why) => self.report(Err(why)),
                }
            }
            Purpose::Report => {
                let (session, title, language) =
                    (self.session().clone(), self.document.name(), self.language);
                self.view.tool = Some(Tool::Text(super::balance::TextTool::new(
                    egui,
                    msg!("dialog-report"),
                    move |progress| {
                        crate::report::html::check_path(&path)?;
                        crate::files::disk::write(
                            &path,
                            crate::report::html::html(&session, &title, language, progress)?
                                .as_bytes(),
                        )?;
                        Ok(language.say(&msg!("saved", path = path.as_path())))
                    },
                )));
            }
            Purpose::Picture => {
                let saved = self.view.picture.take().map_or(Ok(()), |chart| {
                    crate::report::svg::save(&chart, self.language, &path)
                });
                self.report(saved.map(|()| msg!("saved", path = path.as_path())));
            }
            Purpose::Export => {
                let exported = export::export(
                    &self.session().clone(),
                    &self.settled_values(),
                    self.view.place.sheet,
                    &path,
                );
                self.report(exported.map(|()| msg!("saved", path = path.as_path())));
            }
            Purpose::Save { then } => match self.document.save_as(path.clone()) {
                Ok(()) => {
                    self.preferences.remember(&path);
                    self.notice = Some(Notice::news(msg!("saved", path = path.as_path())));
                    if let Some(command) = then {
                        self.run(egui, command);
                    }
                }
                Err(why) => self.dialog = Some(Dialog::Message(why)),
            },
        }
    }

    /// Asks through the desktop's dialog, or for a typed path where the desktop has none.
    pub(super) fn choose_file(&mut self, egui: &egui::Context, purpose: Purpose) {
        // With no portal and no zenity, rfd answers at once as if the user had cancelled.
        const FASTER_THAN_A_HAND: Duration = Duration::from_millis(400);
        let near = self.document.path().or(self.preferences.recent.first());
        let folder = near.and_then(|path| path.parent()).map_or_else(
            || std::env::current_dir().unwrap_or_default(),
            Path::to_owned,
        );
        let stem = self
            .document
            .path()
            .and_then(|path| path.file_stem())
            .map_or("session".into(), |stem| stem.to_string_lossy());
        let name = if purpose.writes() {
            format!("{stem}.{}", purpose.extensions()[0])
        } else {
            String::new()
        };
        if self.uses_desktop {
            let dialog = rfd::FileDialog::new()
                .set_title(self.language.say(&purpose.title()))
                .set_directory(&folder)
                .add_filter(purpose.extensions().join(", "), purpose.extensions());
            let opened = Instant::now();
            match if purpose.writes() {
                dialog.set_file_name(&name).save_file()
            } else {
                dialog.pick_file()
            } {
                Some(chosen) => {
                    let path = purpose.completed(chosen.clone());
                    // The desktop has asked about replacing `chosen`, but not about the name with its extension.
                    if path != chosen && path.exists() {
                        self.dialog = Some(Dialog::Replace { purpose, path });
                        return;
                    }
                    return self.use_file(egui, purpose, &path);
                }
                None if opened.elapsed() > FASTER_THAN_A_HAND => return,
                None => {}
            }
        }
        self.dialog = Some(Dialog::Path {
            purpose,
            typed: folder.join(name).display().to_string(),
            is_new: true,
        });
    }
}
