//! Telling `-1/2` and `-push(RL)` from flags.
//!
//! Clap can let an operand begin with a hyphen, but then it takes the flags that follow for
//! operands too. So the arguments are put into a form that leaves no doubt.

use std::ffi::{OsStr, OsString};

use cgt_core::Budget;
use cgt_core::expression::Expression;
use clap::Command;

/// Joins a flag to a value that begins with a hyphen, and moves such operands behind `--`.
pub(crate) fn protect(mut args: impl Iterator<Item = OsString>, cli: &Command) -> Vec<OsString> {
    let mut flags = Vec::from_iter(args.next());
    let (mut operands, mut rules_files) = (Vec::new(), Vec::new());
    let mut has_subcommand = false;
    let mut args = args.peekable();
    while let Some(mut arg) = args.next() {
        if arg == "--" {
            operands.extend(args.by_ref());
        } else if is_flag(&arg) {
            if takes_value(&arg, cli)
                && let Some(value) = args.next_if(|next| !is_flag(next))
            {
                arg.extend([OsStr::new("="), &value]);
            }
            // Clap would let the files after the subcommand replace those before it.
            let is_early_file = !has_subcommand && arg.as_encoded_bytes().starts_with(b"--rules=");
            if is_early_file { &mut rules_files } else { &mut flags }.push(arg);
        } else if std::mem::replace(&mut has_subcommand, true) {
            operands.push(arg);
        } else {
            flags.push(arg);
            flags.append(&mut rules_files);
        }
    }
    if operands.iter().any(|operand| operand.as_encoded_bytes().starts_with(b"-")) {
        flags.push("--".into());
        flags.append(&mut operands);
    }
    // Otherwise they go before the flags, of which the last may be waiting for a value.
    let subcommand = flags.iter().skip(1).position(|arg| !is_flag(arg));
    let place = subcommand.map_or(flags.len(), |place| place + 2);
    flags.splice(place..place, operands);
    flags
}

/// A flag is hyphens and a word, perhaps misspelt, but not an expression such as `-v`.
fn is_flag(arg: &OsStr) -> bool {
    let arg = arg.to_string_lossy();
    let name = arg.split('=').next().unwrap_or_default();
    let word = name.trim_start_matches('-');
    let is_word = word.starts_with(|first: char| first.is_ascii_alphabetic())
        && word.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
    let is_expression =
        || arg != "-V" && Expression::parse(&arg, &[], &Budget::unlimited()).is_ok();
    arg == "--" || (word != name && is_word && !is_expression())
}

fn takes_value(flag: &OsStr, command: &Command) -> bool {
    let name = flag.to_str().and_then(|flag| flag.strip_prefix("--"));
    let mut named = command.get_arguments().filter(|arg| name.is_some() && arg.get_long() == name);
    named.any(|arg| arg.get_action().takes_values())
        || command.get_subcommands().any(|command| takes_value(flag, command))
}
