//! The audit rows as CSV. It is sent as it is read, so any number of rows takes little memory.

use std::io;
use std::sync::Arc;

use http_body_util::{BodyExt, StreamBody};
use hyper::body::{Bytes, Frame};
use hyper::{StatusCode, header};
use rungstone_core::admin::overview::Catalogue;
use rungstone_store::reports::{TrailFilter, TrailRow};
use tokio::sync::mpsc::{Sender, channel};

use super::request::{Failure, Query};
use super::trail;
use crate::reply::{self, Reply};
use crate::site::Site;
use crate::words;

const ROWS_AT_ONCE: u32 = 2000;
/// The mark at its start tells a spreadsheet that the file is UTF-8.
const HEADINGS: &str = "\u{feff}time (UTC),player,uuid,kind,subject,change,reason\n";

pub(crate) async fn start(site: &Arc<Site>, query: &Query) -> Result<Reply, Failure> {
    let filter = trail::filter_of(site, query).await?;
    let (pieces, mut to_send) = channel(1);
    let site = site.clone();
    tokio::task::spawn_local(async move {
        // An error cuts the download off, so that a part is not taken for the whole.
        if let Err(cause) = send_all(&site, filter, &pieces).await {
            _ = pieces.send(Err(cause)).await;
        }
    });
    let body = StreamBody::new(futures_util::stream::poll_fn(move |context| {
        to_send.poll_recv(context)
    }));
    let reply = reply::with_body(
        StatusCode::OK,
        "text/csv; charset=utf-8",
        body.boxed_unsync(),
    );
    let name = "attachment; filename=audit.csv";
    Ok(reply::with_header(reply, header::CONTENT_DISPOSITION, name))
}

async fn send_all(
    site: &Site,
    mut filter: TrailFilter,
    pieces: &Sender<io::Result<Frame<Bytes>>>,
) -> io::Result<()> {
    let catalogue = site.overview().catalogue.clone();
    let mut piece = Vec::from(HEADINGS);
    while pieces.send(Ok(Frame::data(piece.into()))).await.is_ok() {
        let page = filter.clone();
        let rows = site.read(async move |reader| reader.trail(&page, ROWS_AT_ONCE).await);
        let rows = rows.await.map_err(io::Error::other)?;
        let Some(last) = rows.last() else {
            break;
        };
        filter.after_row = Some((last.row.at, last.id.clone()));
        piece = lines(&rows, &catalogue)?;
    }
    Ok(())
}

fn lines(rows: &[TrailRow], catalogue: &Catalogue) -> io::Result<Vec<u8>> {
    // Every text is quoted, so that a spreadsheet which splits at `;` finds no other cell in it.
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::new());
    for entry in rows {
        let row = &entry.row;
        let change = match trail::money_of(entry, catalogue) {
            Some(money) => money.amount().to_string(),
            None => row.change.to_string(),
        };
        writer.write_record([
            words::moment(row.at),
            as_text(&trail::who(entry)),
            row.player.to_string(),
            as_text(&row.kind),
            as_text(&row.subject),
            change,
            as_text(&row.reason),
        ])?;
    }
    writer.into_inner().map_err(|cause| cause.into_error())
}

/// A spreadsheet would run a cell that starts with one of these signs as a formula.
fn as_text(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula || text.starts_with(char::is_control) {
        format!("'{text}")
    } else {
        text.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_becomes_a_formula() {
        for formula in ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t1", "\r1"] {
            assert_eq!(as_text(formula), format!("'{formula}"));
        }
        assert_eq!(as_text("/eco by Alex"), "/eco by Alex");
    }
}
