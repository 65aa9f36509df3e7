//! One thing to show, and whom it is for.

use super::effect::{Bar, Effect};
use super::overrides::ClientOverride;
use super::props::{Prop, PropKind};
use crate::model::text::{Locale, Styled};
use crate::state::player::Player;

/// Whom an [`Output`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum To {
    Player(Player),
    Console,
    /// See [`crate::commands::Sender::Remote`].
    Remote(i64),
    /// Every player, and the console.
    Everyone,
}

impl To {
    pub fn player(self) -> Option<Player> {
        if let Self::Player(player) = self {
            Some(player)
        } else {
            None
        }
    }
}

impl From<Player> for To {
    fn from(player: Player) -> Self {
        Self::Player(player)
    }
}

/// One thing that a player or the console is shown.
#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    Chat(Styled),
    Effect(Effect<Styled>),
    /// A boss bar that stays until it is sent again with `None`.
    Bar {
        id: &'static str,
        bar: Option<Bar<Styled>>,
    },
    /// No lines hides the sidebar.
    Sidebar {
        title: Styled,
        lines: Vec<Styled>,
    },
    /// The recipient's header and footer, and the name that everyone sees for them.
    TabList {
        header: Styled,
        footer: Styled,
        name: Styled,
    },
    Props {
        group: &'static str,
        props: Vec<Prop>,
    },
    /// `progress` is from 0 to 1.
    Experience {
        level: i32,
        progress: f32,
    },
    /// While true the player cannot walk, and sees nobody.
    Isolate(bool),
    Override(ClientOverride),
    Kick(Styled),
}

impl Output {
    /// What a reader of `locale` is shown. `None` if it has no words.
    pub fn in_language(&self, locale: Locale) -> Option<Self> {
        let translate = |text: &Styled| text.in_language(locale);
        let prop = |prop: &Prop| match &prop.body {
            PropKind::Text(text) => Prop {
                body: PropKind::Text(translate(text)),
                ..prop.clone()
            },
            _ => prop.clone(),
        };
        Some(match self {
            Self::Chat(text) => Self::Chat(translate(text)),
            Self::Kick(reason) => Self::Kick(translate(reason)),
            Self::Effect(effect) => Self::Effect(effect.map(translate)),
            Self::Bar { id, bar } => Self::Bar {
                id,
                bar: bar.as_ref().map(|bar| bar.map(translate)),
            },
            Self::Sidebar { title, lines } => Self::Sidebar {
                title: translate(title),
                lines: lines.iter().map(translate).collect(),
            },
            Self::TabList {
                header,
                footer,
                name,
            } => Self::TabList {
                header: translate(header),
                footer: translate(footer),
                name: name.clone(),
            },
            Self::Props { group, props } => Self::Props {
                group,
                props: props.iter().map(prop).collect(),
            },
            Self::Experience { .. } | Self::Isolate(_) | Self::Override(_) => return None,
        })
    }
}

/// A line for the console, which also gets what is sent to everyone, or for a remote one.
pub struct ReplyEvent {
    pub to: To,
    pub text: Styled,
}
