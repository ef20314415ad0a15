import SwitchyardMatcher
import SwitchyardTestSupport

/// Routes that between them show every part of a URL.
private let revealing: [RouteEntry<Int>] = [
    "http://{host}:80/{*rest}", "//{host}/{first}/{*rest}", "//{host}/{*rest}", "/{a}/{b}?q={v}", "/{first}/{*rest}",
    "/{p:.+}/{last}", "/{*rest}", "a:/{*rest}?k=a+b",
].enumerated().compactMap { index, text in (try? RoutePattern(text)).map { RouteEntry($0, value: index) } }
private let tree: RouteTable<Int>? = try? RouteTable(revealing, trailingSlash: .lenient)
private let reference: LinearMatcher<Int> = LinearMatcher(revealing, trailingSlash: .lenient)

/// The input is a URL. Both of the matcher's readers must agree with a third that shares no code with them.
func checkURLReader(_ input: [UInt8]) throws {
    guard let tree else { throw Disagreement(description: "the table does not compile") }
    let url: String = String(decoding: input, as: UTF8.self)
    // Bytes get the answer of their string, which may be a refusal too, unless they are not UTF-8.
    let refusals: [Refusal?] = [tree.lookup(utf8: input), tree.lookup(url)].map {
        if case .refused(let refusal) = $0 { refusal } else { nil }
    }
    let due: Refusal? = Array(url.utf8) == input ? refusals[1] : .invalidUTF8
    try expect(refusals[0] == due, "the bytes of \(url.debugDescription) are refused as \(refusals)")

    let parts: URLParts = URLParts(url)
    let found: [String?] =
        [parts.scheme, parts.host, parts.port.map(String.init), parts.fragment] + parts.segments
        + parts.query.flatMap { [nil, $0.name, $0.value] }
    let expected: [Text?] = plainReading(of: Array(url.utf8)[...])
    try expect(found.map { $0.map { Text($0.utf8) } } == expected, "\(url.debugDescription) is read as \(found)")

    let answers: [Answer] = [Answer(tree, url, method: nil), Answer(reference, url, method: nil)]
    try expect(answers[0] == answers[1], "\(url.debugDescription): \(answers)")
}

private typealias Text = ArraySlice<UInt8>

private func plainReading(of url: Text) -> [Text?] {
    let (beforeHash, fragment): (Text, Text?) = cut(url, at: "#")
    var (rest, query): (Text, Text?) = cut(beforeHash, at: "?")
    var scheme: Text?
    let letters: [UInt8] = Array(65...90) + Array(97...122)
    if case (let name, let after?) = cut(rest, at: ":"), letters.contains(name.first ?? 0),
        name.allSatisfy((letters + "0123456789+.-".utf8).contains)
    {
        (scheme, rest) = (name, after)
    }
    var host: Text = []
    var port: Int?
    if rest.starts(with: "//".utf8) {
        let authority: Text = cut(rest.dropFirst(2), at: "/").0
        rest = rest.dropFirst(2 + authority.count)
        host = pieces(authority, at: "@").last ?? []
        if host.contains(58), let digits = pieces(host, at: ":").last, digits.allSatisfy({ (48...57).contains($0) }) {
            host = host.dropLast(digits.count + 1)
            if !digits.isEmpty { port = min(Int(String(decoding: digits, as: UTF8.self)) ?? .max, 65_536) }
        }
    }
    func lowered(_ text: Text) -> Text { text.map { (65...90).contains($0) ? $0 + 32 : $0 }[...] }
    var result: [Text?] = [scheme.map(lowered), lowered(decoded(host)), port.map { Text(String($0).utf8) }]
    result += [fragment.map(decoded)] + pieces(rest.dropFirst(rest.first == 47 ? 1 : 0), at: "/").map(decoded)
    for pair in pieces(query ?? [], at: "&") where !pair.isEmpty {
        let (name, value): (Text, Text?) = cut(pair.map { $0 == 43 ? 32 : $0 }[...], at: "=")
        result += [nil, decoded(name), decoded(value ?? [])]
    }
    return result
}

private func pieces(_ text: Text, at separator: Unicode.Scalar) -> [Text] {
    text.split(separator: UInt8(ascii: separator), omittingEmptySubsequences: false)
}

private func cut(_ text: Text, at separator: Unicode.Scalar) -> (Text, Text?) {
    text.firstIndex(of: UInt8(ascii: separator)).map { (text[..<$0], text[($0 + 1)...]) } ?? (text, nil)
}

private func decoded(_ text: Text) -> Text {
    let parts: [Text] = pieces(text, at: "%")
    var result: Text = parts[0]
    for part in parts.dropFirst() {
        let digits: [Int] = part.prefix(2).compactMap { $0 < 128 ? Character(Unicode.Scalar($0)).hexDigitValue : nil }
        result += digits.count == 2 ? [UInt8(16 * digits[0] + digits[1])] + part.dropFirst(2) : [37] + part
    }
    return String(decoding: result, as: UTF8.self).utf8.elementsEqual(result) ? result : text
}
