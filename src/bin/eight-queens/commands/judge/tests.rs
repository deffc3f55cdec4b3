//! The short cuts change nothing but speed.

use std::cell::{Cell, RefCell};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Cursor, Read, Write};
use std::rc::Rc;

use eight_queens::{Solution, Symmetry};

use super::fast_path::{self, Scanned};
use super::{Judge, Scan};
use crate::input::Input;
use crate::input::source::Source;
use crate::output::Output;
use crate::output::format::Format;
use crate::output::printer::{Printer, Style};

/// Faults, and spellings that are right but unusual.
const ODDITIES: &[&[u8]] = &[
    b"0",
    b"7",
    b" 0 ",
    b" 00 ",
    b" 07 ",
    b" 93 ",
    b" 99 ",
    b" 100 ",
    b" 257 ",
    b" +5 ",
    b"-",
    b",",
    b".",
    b"/",
    b":",
    b"x",
    b"\t",
    b"\x0B",
    b"\x0C",
    b"\x1F",
    b" 007 ",
    b"\r",
    b"\n",
    b"\0",
    b"\x1A",
    b"\xB1",
    b"\xFF",
    b"\xC2\xA0",
    b"\xEF\xBB\xBF",
    b"\xE2\x80\x8B",
    b"\xF0\x9F\x98\x80",
    &[b'0'; 70],
    &[b' '; 130],
];

/// Seeded, so that a failure repeats: the numbers are hashes of a counter.
struct Random(u64);

impl Random {
    fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(1);
        BuildHasherDefault::<DefaultHasher>::default().hash_one(self.0)
    }

    fn below(&mut self, bound: usize) -> usize {
        self.bits() as usize % bound
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

/// Gives its bytes in reads of random sizes.
struct Trickle {
    bytes: Cursor<Vec<u8>>,
    largest_read: usize,
    random: Random,
}

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = buffer.len().min(1 + self.random.below(self.largest_read));
        self.bytes.read(&mut buffer[..size])
    }
}

/// Keeps what is written where the test can still read it.
struct Recorder(Rc<RefCell<Vec<u8>>>);

impl Write for Recorder {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The answers, and then the number of batches or the error.
fn run(reader: impl Read + 'static, counted: bool, scan: Scan) -> (String, String) {
    let answers = Rc::default();
    let output = Output::new(Recorder(Rc::clone(&answers)));
    let input = Input::new(Source::new(reader, String::new(), &output));
    let style = Style { format: Format::Digits, symmetry: Symmetry::Identity };
    let judge = Judge { scan, ..Judge::new(input, Printer::new(style, &output)) };
    let outcome = if counted {
        format!("{:?}", judge.answer_batches())
    } else {
        format!("{:?}", judge.answer_bare())
    };
    output.flush().unwrap();
    // How much of a fault in the encoding is quoted depends on how much of it has come.
    let outcome = outcome.split("byte-order mark, found").next().unwrap().into();
    (String::from_utf8(answers.take()).unwrap(), outcome)
}

thread_local!(static SCANNED: Cell<usize> = const { Cell::new(0) });

fn counting_scan(text: &[u8], found: &mut [Solution]) -> Scanned {
    let scanned = fast_path::scan(text, found);
    SCANNED.set(SCANNED.get() + scanned.solutions);
    scanned
}

/// Given a byte at a time, no short cut ever has a whole word to take.
fn assert_both_agree(text: &[u8], counted: bool, largest_read: usize, seed: u64) {
    let trickle = |bytes: &[u8], largest_read| Trickle {
        bytes: Cursor::new(bytes.into()),
        largest_read,
        random: Random(seed),
    };
    let plain = run(trickle(text, 1), counted, |_, _| Scanned::default());
    let fast = run(trickle(text, largest_read), counted, counting_scan);
    assert_eq!(fast, plain, "on \"{}\"", text.escape_ascii());

    if let Ok(text) = std::str::from_utf8(text) {
        let unit = if seed % 2 == 0 { u16::to_le_bytes } else { u16::to_be_bytes };
        let utf16: Vec<u8> = format!("\u{FEFF}{text}").encode_utf16().flat_map(unit).collect();
        let fast = run(trickle(&utf16, largest_read), counted, counting_scan);
        assert_eq!(fast, plain, "on {text:?} in UTF-16");
    }
}

fn batch(count: usize, random: &mut Random) -> Vec<u8> {
    let mixed = ["\n", "\r", " ", " \r\n", "\t", "\x0B", "\x0C"];
    let separators =
        random.pick::<&[&str]>(&[&["\n"], &["\r\n"], &["\r"], &[" "], &["\t"], &mixed]);
    let largest = random.pick(&[9, 92, 92]);
    let mut text = count.to_string();
    for _ in 0..count {
        text += random.pick(separators);
        text += &(1 + random.below(largest)).to_string();
    }
    (text + random.pick(separators)).into_bytes()
}

#[test]
fn with_each_oddity_at_each_offset() {
    let mut random = Random(1);
    for oddity in ODDITIES {
        for offset in 0..200 {
            let mut text = batch(120, &mut random);
            text.splice(offset..offset, oddity.iter().copied());
            // The last error shows whether lines were counted rightly up to it.
            text.push(b'?');
            assert_both_agree(&text, true, 1 << 16, random.bits());
        }
    }
    assert!(SCANNED.get() > 100_000, "the fast path took only {}", SCANNED.get());
}

#[test]
fn with_several_batches_and_reads_of_any_size() {
    let mut random = Random(2);
    for largest_read in 1..=1500 {
        let mut text = Vec::new();
        for _ in 0..=random.below(3) {
            text.extend(batch(random.below(400), &mut random));
        }
        for _ in 0..random.below(3) {
            let offset = random.below(text.len() + 1);
            text.splice(offset..offset, random.pick(ODDITIES).iter().copied());
        }
        assert_both_agree(&text, random.below(4) > 0, largest_read, random.bits());
    }
    assert!(SCANNED.get() > 100_000, "the fast path took only {}", SCANNED.get());
}

#[test]
fn with_each_byte_in_each_place_of_a_word() {
    let padding = b"1 ".repeat(40);
    for byte in 0..=u8::MAX {
        for word in [&[byte][..], &[byte, b'1'], &[b'1', byte], &[b'1', b'1', byte]] {
            let text = [&padding, word, b" ", &padding].concat();
            assert_both_agree(&text, false, 1 << 16, byte.into());
        }
    }
}
