//! Maundy Cake against known values.

use cgt_core::picture::Draw;
use cgt_maundy::{ErrorKind, Game, Maundy, Player, Position, Result, Solver};

cgt_core::ruleset_tests!(cgt_maundy::ruleset(), size = 20);

fn value(text: &str) -> Game {
    text.parse::<Maundy>().unwrap().value().unwrap()
}

#[test]
fn a_strip_is_cut_by_its_least_prime_factor_each_time() {
    assert_eq!(value("1x12"), Game::from(6 + 3 + 1));
    assert_eq!(value("999x1000"), Game::from(5 + 1));
    assert_eq!(value(&format!("{}x1", 1_u64 << 63)), -Game::from((1_u64 << 63) - 1));
}

#[test]
fn a_cut_into_astronomically_many_pieces_is_still_valued() -> Result<()> {
    const PRIME: u64 = 18_446_744_073_709_551_557;
    let cake: Maundy = format!("2x{PRIME}").parse()?;
    let moves = Solver::default().moves(&cake, Player::Left)?;
    assert_eq!(moves[0].position().to_string(), format!("{PRIME}(2x1)"));
    assert_eq!(*moves[0].value(), -Game::from(PRIME));
    assert_eq!(moves[0].position().picture().unwrap_err().kind(), ErrorKind::Limit);

    let twice: Maundy = format!("{PRIME}(2x1) + {PRIME}(2x1)").parse()?;
    assert_eq!(twice.to_string().parse(), Ok(twice));
    Ok(())
}

#[test]
fn spellings_read_alike() {
    for text in ["2(2x3)+4x5", "(4,5) + (2,3) + 2×3", "(4*5 + 2 (2,3))"] {
        assert_eq!(text.parse::<Maundy>().unwrap().to_string(), "2(2x3)+4x5", "{text}");
    }
    for text in ["", "0x3", "0(2x3)", "2(2x3", "2x3+"] {
        assert_eq!(text.parse::<Maundy>().unwrap_err().kind(), ErrorKind::Input, "{text}");
    }
}
