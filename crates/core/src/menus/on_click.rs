//! What a click does, and the gate in front of that. Menus' buttons and NPCs each have one.

use bevy_ecs::world::World;

use crate::commands::Outcome;
use crate::config::{Field, Key, Kind, Lock, Severity, Shared};
use crate::rules::actions::{Actions, Cause};
use crate::rules::gate::{Gate, Terms};
use crate::rules::script::Chain;
use crate::saving;
use crate::state::player::Player;

static CLICK: Shared = Shared::new(
    "click",
    "menus.md",
    Kind::Section(&[
        Key::new(
            "actions",
            Actions::LIST,
            "The actions to run on a click with either button.",
        ),
        Key::new(
            "left-actions",
            Actions::LIST,
            "The actions for a left click.",
        )
        .otherwise("its `actions`"),
        Key::new(
            "right-actions",
            Actions::LIST,
            "The actions for a right click.",
        )
        .otherwise("its `actions`"),
        Key::new(
            "tokens",
            Chain::KIND,
            "A chain of script tokens to run after the actions.",
        )
        .guarded(),
        Key::include(Gate::KEYS, "What a click needs and costs."),
    ]),
);

pub struct OnClick {
    pub(super) gate: Gate,
    left: Actions,
    right: Actions,
}

impl OnClick {
    /// The keys that [`Self::read`] reads, for [`Key::include`].
    pub const KEYS: &Shared = &CLICK;

    pub fn read(field: &Field) -> Self {
        let any = Actions::list(&field.get("actions"));
        let chain = field.get("tokens").or_default();
        let side = |key| Some(Actions::list(&field.get(key))).filter(|actions| !actions.is_empty());
        let left = side("left-actions")
            .unwrap_or_else(|| any.clone())
            .then(&chain);
        let right = side("right-actions").unwrap_or(any).then(&chain);
        warn_of_takes(field, [left.clone(), right.clone()]);
        Self {
            gate: Gate::read(field),
            left,
            right,
        }
    }

    /// For what has no mouse buttons, such as a command. It reads `actions`, `tokens` and a gate.
    pub fn read_one_sided(field: &Field, lock: Lock) -> Self {
        let actions = Actions::list(&field.get("actions")).then(&field.get("tokens").or_default());
        warn_of_takes(field, [actions.clone(), actions.clone()]);
        Self {
            gate: Gate::read_under(field, lock),
            left: actions.clone(),
            right: actions,
        }
    }

    pub fn permission(&self) -> Option<&str> {
        self.gate.permission.as_deref()
    }

    pub(super) fn sides(&self) -> [Actions; 2] {
        [self.left.clone(), self.right.clone()]
    }

    pub(super) fn actions(&self, is_right: bool) -> &Actions {
        if is_right { &self.right } else { &self.left }
    }

    /// Checks and charges the gate, and then runs the actions of that mouse button.
    pub fn press(
        &self,
        world: &mut World,
        player: Player,
        is_right: bool,
        cooldown_variable: &str,
        cause: Cause,
    ) -> Outcome {
        let actions = self.actions(is_right);
        // A side that does nothing costs nothing.
        if actions.is_empty() {
            return Ok(());
        }
        let terms = Terms::with_cooldown(cooldown_variable);
        let bill = self.gate.check(world, player, terms)?;
        actions.check(world)?;
        actions.check_charges(
            world,
            player,
            &cause.tokens,
            bill.total_cost(world, player)?,
        )?;
        if !bill.is_empty() {
            actions.check_for(world, player, &cause.tokens)?;
        }
        if !bill.is_empty() || actions.moves_value(world) {
            saving::refuse_if_stalled(world)?;
        }
        bill.charge(world, player, &cause.reason)?;
        actions.run(world, player, cause);
        Ok(())
    }
}

fn warn_of_takes(button: &Field, sides: [Actions; 2]) {
    button.check_later(move |world| {
        if sides
            .iter()
            .any(|actions| actions.has_refusable_price(world))
        {
            let cause = "the actions go on even if a `[player]` command is refused, so it is no \
                price; write `price`";
            return Err((Severity::Warning, cause.to_owned()));
        }
        if sides
            .iter()
            .all(|actions| actions.takes_used_as_price(world).is_empty())
        {
            return Ok(());
        }
        let cause = "a command that takes stops at 0, so it is no price; write `price`, or an \
            `item` under `requirements`. Until then a player who has too little is refused";
        Err((Severity::Warning, cause.to_owned()))
    });
}
