//! `/sell`

use rungstone_core::commands::Form;
use rungstone_core::goods::inventory::{self, Hand};
use rungstone_core::model::minecraft::{Named, title};
use rungstone_core::prelude::*;
use rungstone_core::rules::selling::{self, Sale};

pub(super) fn commands() -> [Form; 2] {
    [
        command("sell hand", sell_hand).changes(),
        command("sell all", sell_all).changes(),
    ]
}

fn sell_hand(world: &mut World, call: &Call) -> Outcome {
    let player = call.sender()?;
    let sale = selling::sell_slot(world, player, inventory::slot_of(world, player, Hand::Main))?;
    report(world, call, &sale)
}

fn sell_all(world: &mut World, call: &Call) -> Outcome {
    let sale = selling::sell_all(world, call.sender()?)?;
    report(world, call, &sale)
}

fn report(world: &mut World, call: &Call, sale: &Sale) -> Outcome {
    if sale.count > 0 {
        let sold = notice("economy.sell.sold")
            .with("count", sale.count)
            .with("amount", sale.show_proceeds());
        call.reply(world, sold);
    } else if sale.kept.is_empty() {
        return Err(notice("economy.sell.nothing"));
    }
    for (kind, &count) in &sale.kept {
        let kept = notice("economy.sell.kept")
            .with("count", count)
            .with("item", title(kind.key()));
        call.reply(world, kept);
    }
    Ok(())
}
