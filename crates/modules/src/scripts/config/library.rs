//! What tokens call by name.

use std::collections::HashMap;
use std::sync::Arc;

use rungstone_core::rules::script::Chain;

use super::clip::Clip;
use super::motion::Motion;

/// Chains, cutscenes, clips and motions by id. The common files make one, and each room another.
#[derive(Default)]
pub(crate) struct ScriptLibrary {
    pub(super) chains: HashMap<String, Arc<Chain>>,
    pub(super) cutscenes: HashMap<String, Arc<Chain>>,
    pub(super) clips: HashMap<String, Arc<Clip>>,
    pub(super) motions: HashMap<String, Arc<Motion>>,
}

/// Picks one kind of thing out of any [`ScriptLibrary`].
pub(crate) type Registry<T> = fn(&ScriptLibrary) -> &HashMap<String, Arc<T>>;

pub(crate) const CHAINS: Registry<Chain> = |library| &library.chains;
pub(crate) const CUTSCENES: Registry<Chain> = |library| &library.cutscenes;
pub(crate) const CLIPS: Registry<Clip> = |library| &library.clips;
pub(crate) const MOTIONS: Registry<Motion> = |library| &library.motions;
