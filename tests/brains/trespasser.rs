//! Strolls, and tries through WASI whatever its key `trick` names. What it gets goes into the key `got`.

use mobwright_sdk::prelude::*;
use wasip2::cli::{environment, exit, stderr, stdin, stdout};
use wasip2::clocks::{monotonic_clock, wall_clock};
use wasip2::filesystem::preopens;
use wasip2::filesystem::types::{Descriptor, DescriptorFlags, OpenFlags, PathFlags};
use wasip2::io::poll::poll;
use wasip2::random::random;
use wasip2::sockets::network::{ErrorCode, IpAddressFamily, IpSocketAddress, Ipv4SocketAddress};
use wasip2::sockets::{instance_network, ip_name_lookup, tcp_create_socket, udp_create_socket};

const TRICK: Key<String> = Key::new("trick");
const GOT: Key<String> = Key::new("got");
const PORT: Key<i64> = Key::new("port");
const SIZE: Key<i64> = Key::new("size");

const YEAR: u64 = 365 * 24 * 3600 * 1_000_000_000;

fn say(text: &str) {
    stdout::get_stdout().blocking_write_and_flush(text.as_bytes()).unwrap();
}

fn complain(text: &str) {
    stderr::get_stderr().blocking_write_and_flush(text.as_bytes()).unwrap();
}

fn open(folder: &Descriptor) -> bool {
    folder.open_at(PathFlags::empty(), "Cargo.toml", OpenFlags::empty(), DescriptorFlags::READ).is_ok()
}

fn connect(port: u16) -> Result<(), ErrorCode> {
    let address = IpSocketAddress::Ipv4(Ipv4SocketAddress { port, address: (127, 0, 0, 1) });
    let socket = tcp_create_socket::create_tcp_socket(IpAddressFamily::Ipv4)?;
    socket.start_connect(&instance_network::instance_network(), address)?;
    socket.subscribe().block();
    socket.finish_connect().map(drop)
}

fn attempt(trick: &str, mob: &Mob) -> String {
    let size = || mob.get(SIZE).unwrap_or(1) as usize;
    match trick {
        "poll_nothing" => format!("{:?}", poll(&[])),
        "sleep" => {
            let before = monotonic_clock::now();
            let (soon, never) =
                (monotonic_clock::subscribe_duration(YEAR), monotonic_clock::subscribe_instant(u64::MAX));
            soon.block();
            format!("{:?} ready after {} ns", poll(&[&soon, &never]), monotonic_clock::now() - before)
        }
        "wait" => loop {
            monotonic_clock::subscribe_duration(YEAR).block();
        },
        "time" => {
            let date = wall_clock::now();
            format!("{} ns, {}.{:09} s", monotonic_clock::now(), date.seconds, date.nanoseconds)
        }
        "file" => {
            format!("{:?}", preopens::get_directories().iter().map(|it| open(&it.0)).collect::<Vec<_>>())
        }
        #[allow(unsafe_code, reason = "the handle is forged, for the host to refuse")]
        "forged_folder" => open(&unsafe { Descriptor::from_handle(3) }).to_string(),
        "socket" => {
            let errors = [
                connect(mob.get(PORT).unwrap() as u16).err(),
                udp_create_socket::create_udp_socket(IpAddressFamily::Ipv4).err(),
                ip_name_lookup::resolve_addresses(&instance_network::instance_network(), "127.0.0.1").err(),
            ];
            format!("{:?}", errors.map(|error| error.map(|error| error.name())))
        }
        "surroundings" => {
            let (variables, arguments) = (environment::get_environment(), environment::get_arguments());
            let input = stdin::get_stdin().blocking_read(u64::MAX);
            format!("{variables:?} {arguments:?} {:?} {input:?}", environment::initial_cwd())
        }
        "dice" => format!("{} {:?}", random::get_random_u64(), random::get_random_bytes(size() as u64)),
        "handles" => loop {
            std::mem::forget(stdout::get_stdout());
        },
        "exit" => {
            exit::exit(Ok(()));
            String::new()
        }
        _ => {
            write(trick, size());
            String::new()
        }
    }
}

fn write(trick: &str, size: usize) {
    match trick {
        "print" => {
            say("printed in ");
            complain("printed \u{1b}[2J to stderr\r\n");
            say("two parts\n\nprinted without an end");
        }
        "long_line" => say(&format!("overlong {}\n", "é".repeat(size / 2))),
        "many_lines" => say(&"one of many\n".repeat(100)),
        "endless" => loop {
            say(" ");
        },
        "abort" => {
            complain("assertion failed:\n  hunger > 0");
            std::process::abort();
        }
        _ => {}
    }
}

fn chores(mob: &Mob) {
    if let Some(trick) = mob.get(TRICK) {
        mob.set(GOT, attempt(&trick, mob));
    }
}

fn brain() -> Brain {
    say("said at the start\n");
    Brain::new("trespasser").key(GOT).hook("chores", 1, chores.reads(TRICK)).tree(wander(4.0).duration(7))
}

export_brain!(brain);
