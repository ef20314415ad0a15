// Drives the C library r3 for switchyard-bench. Benchmarks/README.md describes the protocol.
import Glibc

/// A line of a file, ended by a zero byte in place of its line feed.
struct Line {
    var start: UnsafeMutablePointer<CChar>
    var length: Int32
}

func reply(_ text: String) {
    print(text)
    fflush(nil)
}

func decline(_ reason: String) -> Never {
    reply("unsupported \(reason)")
    exit(0)
}

/// The lines lie side by side in one block, in the order in which they are matched.
func readLines(_ path: String) -> [Line] {
    guard let file = fopen(path, "rb") else { decline("cannot open \(path)") }
    defer { fclose(file) }
    fseek(file, 0, SEEK_END)
    let size: Int = ftell(file)
    rewind(file)
    let bytes: UnsafeMutablePointer<CChar> = .allocate(capacity: size + 1)
    guard fread(bytes, 1, size, file) == size else { decline("cannot read \(path)") }
    var lines: [Line] = []
    var start: Int = 0
    for end in 0..<size where bytes[end] == 10 {
        bytes[end] = 0
        lines.append(Line(start: bytes + start, length: Int32(end - start)))
        start = end + 1
    }
    return lines
}

/// The route's number from 1, which its node holds in place of a pointer, or 0 for none.
@inline(never)
func consume(_ found: UnsafeMutablePointer<node>?) -> Int {
    Int(bitPattern: found?.pointee.data)
}

/// Without a match entry r3 records no parameters, which is its fastest way.
@inline(never)
func matchAll(_ urls: UnsafeBufferPointer<Line>, in tree: UnsafeMutablePointer<node>, passes: Int) -> Int {
    var sum: Int = 0
    for _ in 0..<passes {
        for url in urls { sum &+= consume(r3_tree_matchl(tree, url.start, url.length, nil)) }
    }
    return sum
}

/// Matches with an entry, and hands each value to `read`. r3 copies the values to the heap, and knows no names.
@inline(__always)
func readValues(
    of url: Line, in tree: UnsafeMutablePointer<node>, entry: UnsafeMutablePointer<match_entry>,
    read: (UnsafeMutablePointer<CChar>) -> Int
) -> Int {
    let number = Int(bitPattern: r3_tree_matchl(tree, url.start, url.length, entry)?.pointee.data)
    var sum = number
    let values: UnsafeMutablePointer<str_array> = entry.pointee.vars
    for index in 0..<Int(values.pointee.len) {
        guard let value = values.pointee.tokens[index] else { continue }
        if number != 0 { sum &+= read(value) }
        zfree(value)
    }
    values.pointee.len = 0
    return sum
}

/// One entry serves every URL, which is kinder than a new one each time.
@inline(never)
func readAll(
    _ urls: UnsafeBufferPointer<Line>, in tree: UnsafeMutablePointer<node>, entry: UnsafeMutablePointer<match_entry>,
    passes: Int
) -> Int {
    var sum = 0
    for _ in 0..<passes {
        for url in urls {
            sum &+= readValues(of: url, in: tree, entry: entry) { strlen($0) &+ Int(UInt8(truncatingIfNeeded: $0[0])) }
        }
    }
    return sum
}

func now() -> Int {
    var time: timespec = timespec()
    clock_gettime(CLOCK_MONOTONIC, &time)
    return time.tv_sec * 1_000_000_000 + time.tv_nsec
}

func serve(routes: [Line], urls: [Line]) {
    guard let tree = r3_tree_create(10) else { decline("out of memory") }
    var error: UnsafeMutablePointer<CChar>?
    // r3 loses some routes that come after a longer one that they begin, so they go in sorted.
    for (index, route) in routes.enumerated().sorted(by: { strcmp($0.element.start, $1.element.start) < 0 }) {
        let number: UnsafeMutableRawPointer? = UnsafeMutableRawPointer(bitPattern: index + 1)
        _ = r3_tree_insert_pathl_ex(tree, route.start, route.length, nil, number, &error)
        if let error { decline(String(cString: error)) }
    }
    if r3_tree_compile(tree, &error) != 0 { decline(error.map { String(cString: $0) } ?? "cannot compile") }
    let answers: [String] = urls.map { String(consume(r3_tree_matchl(tree, $0.start, $0.length, nil))) }
    guard let entry = match_entry_createl(nil, 0) else { decline("out of memory") }
    reply("answers " + answers.joined(separator: " ") + " +lent +by-name")
    urls.withUnsafeBufferPointer { urls in
        while let words = readLine()?.split(separator: " "), let last = words.last {
            guard let passes = Int(last) else {
                var text = "values"
                for url in urls {
                    text += "\t"
                    _ = readValues(of: url, in: tree, entry: entry) {
                        text += "/" + String(cString: $0)
                        return 0
                    }
                }
                reply(text)
                continue
            }
            let start = now()
            let sum =
                words.count == 1
                ? matchAll(urls, in: tree, passes: passes) : readAll(urls, in: tree, entry: entry, passes: passes)
            reply("\(now() - start) \(sum)")
        }
    }
}

guard CommandLine.arguments.count == 3 else { decline("usage: r3-driver ROUTES URLS") }
serve(routes: readLines(CommandLine.arguments[1]), urls: readLines(CommandLine.arguments[2]))
