//! Drives the Rust library matchit for switchyard-bench. Benchmarks/README.md describes the protocol.

use matchit::{Match, MatchError, Router};
use std::hint::black_box;
use std::time::Instant;

/// Each route's value is its number from 1.
struct Table<'a> {
    router: Router<usize>,
    /// The names of each route's parameters, at the route's number.
    names: Vec<Vec<&'a str>>,
}

fn decline(reason: impl std::fmt::Display) -> ! {
    println!("unsupported {reason}");
    std::process::exit(0)
}

fn build(routes: &str) -> Table<'_> {
    let mut table = Table { router: Router::new(), names: vec![vec![]] };
    for route in routes.lines() {
        if route.contains(':') {
            decline("it has no constraints");
        }
        table.router.insert(route, table.names.len()).unwrap_or_else(|error| decline(error));
        table.names.push(route.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}')).collect());
    }
    table
}

fn route_number(found: &Result<Match<&usize>, MatchError>) -> usize {
    found.as_ref().map_or(0, |found| *found.value)
}

/// What every engine does with a value.
#[inline(always)]
fn weigh(value: &str) -> usize {
    value.len() + value.bytes().next().unwrap_or(0) as usize
}

#[inline(always)]
fn lent(table: &Table, url: &str, mut read: impl FnMut(&str) -> usize) -> usize {
    let Ok(found) = &table.router.at(url) else { return 0 };
    found.params.iter().fold(*found.value, |sum, (_, value)| sum + read(value))
}

#[inline(always)]
fn by_name(table: &Table, url: &str, mut read: impl FnMut(&str) -> usize) -> usize {
    let Ok(found) = &table.router.at(url) else { return 0 };
    let names = &table.names[*found.value];
    names.iter().fold(*found.value, |sum, name| sum + found.params.get(name).map_or(0, &mut read))
}

#[inline(never)]
fn time(urls: &[&str], passes: &str, work: impl Fn(&str) -> usize) {
    let passes: usize = passes.parse().unwrap_or_else(|error| decline(error));
    let mut sum = 0;
    let start = Instant::now();
    for _ in 0..passes {
        for url in black_box(urls) {
            sum += work(url);
        }
    }
    println!("{} {sum}", start.elapsed().as_nanos());
}

fn print_values(urls: &[&str], work: impl Fn(&str, &mut dyn FnMut(&str) -> usize) -> usize) {
    let mut reply = String::from("values");
    for url in urls {
        reply.push('\t');
        work(url, &mut |value| {
            reply.extend(["/", value]);
            0
        });
    }
    println!("{reply}");
}

fn main() {
    let files: Vec<String> = std::env::args()
        .skip(1)
        .map(|path| std::fs::read_to_string(path).unwrap_or_else(|error| decline(error)))
        .collect();
    let [routes, urls] = &files[..] else { decline("usage: matchit-driver ROUTES URLS") };
    let table = build(routes);
    // The lines lie side by side in one block, in the order in which they are matched.
    let urls: Vec<&str> = urls.lines().collect();
    // Hidden, so that the optimiser cannot see which parts of a match are used and leave out the others.
    let consume: fn(&Result<Match<&usize>, MatchError>) -> usize = black_box(route_number);

    let answers: Vec<String> = urls.iter().map(|url| consume(&table.router.at(url)).to_string()).collect();
    println!("answers {} +lent +by-name", answers.join(" "));
    for request in std::io::stdin().lines().map_while(Result::ok) {
        match request.split_once(' ') {
            None => time(&urls, &request, |url| consume(&table.router.at(url))),
            Some(("lent", "values")) => print_values(&urls, |url, read| lent(&table, url, read)),
            Some(("lent", passes)) => time(&urls, passes, |url| lent(&table, url, weigh)),
            Some(("by-name", "values")) => print_values(&urls, |url, read| by_name(&table, url, read)),
            Some(("by-name", passes)) => time(&urls, passes, |url| by_name(&table, url, weigh)),
            Some(_) => return,
        }
    }
}
