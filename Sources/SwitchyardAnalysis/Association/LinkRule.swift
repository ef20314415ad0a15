import SwitchyardMatcher
import SwitchyardTooling

/// What follows the path of a link, as it is written.
struct LinkTail: Hashable {
    var query: String = ""
    var fragment: String = ""

    var text: String { (query.isEmpty ? "" : "?" + query) + (fragment.isEmpty ? "" : "#" + fragment) }

    var items: [(name: String, value: String)] {
        query.split(separator: "&").map { item in
            let parts = item.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
            return (String(parts[0]), parts.count > 1 ? String(parts[1]) : "")
        }
    }

    /// The values of a query item. Apple reads an absent item as one empty value.
    func values(for name: String) -> [String] {
        let values = items.filter { $0.name == name || PercentCoding.decode($0.name) == name }.map(\.value)
        return values.isEmpty ? [""] : values
    }
}

/// One entry of `components` or `paths`. The first rule that matches a link decides whether it opens the app.
struct LinkRule: Hashable {
    struct QueryItem: Hashable {
        let name: String
        let value: Glob
    }

    var path: PathGlob = PathGlob(Glob(tokens: [.any]))
    var wholeQuery: Glob?
    var queryItems: [QueryItem] = []
    var fragment: Glob?
    var excludes: Bool = false
    /// Whether it uses a list that only Apple's systems know. The globs then match more than they do on a device.
    var isApproximate: Bool = false
    /// The rule as the file has it, for messages.
    var text: String = ""
    var place: TextPlace?

    /// Whether it names some text, and so singles out certain links. `NOT *` and a limit on the depth do not.
    var isSpecific: Bool {
        let globs = [path.glob, wholeQuery, fragment].compactMap { $0 }
        return !queryItems.isEmpty
            || globs.contains { $0.tokens.contains { ![.any, .one, .literal("/")].contains($0) } }
            || path.glob.tokens.isEmpty
    }

    /// Two rules are equal if they mean the same, whatever their text and place.
    static func == (left: LinkRule, right: LinkRule) -> Bool {
        (left.path, left.wholeQuery, left.queryItems, left.fragment, left.excludes)
            == (right.path, right.wholeQuery, right.queryItems, right.fragment, right.excludes)
    }

    func hash(into hasher: inout Hasher) {
        hasher.combine(path)
        hasher.combine(queryItems)
    }

    /// The path is given as it is written.
    func matches(path written: String, tail: LinkTail) -> Bool { path.matches(written) && accepts(tail) }

    func accepts(_ tail: LinkTail) -> Bool {
        wholeQuery?.matches(tail.query) != false && fragment?.matches(tail.fragment) != false
            && queryItems.allSatisfy { tail.values(for: $0.name).allSatisfy($0.value.matches) }
    }

    /// The least query and fragment that the rule accepts, with `chosen` values in place of the least ones.
    func leastTail(with chosen: [String: Word] = [:]) -> LinkTail? {
        var tail = LinkTail()
        if let fragment { tail.fragment = Self.leastText(of: fragment) }
        if let wholeQuery { tail.query = Self.leastText(of: wholeQuery) }
        let items: [(key: Word, value: Word)] = queryItems.compactMap { item in
            let value = chosen[item.name] ?? WordSearch.shortest(in: [item.value.expression(for: .queryItem)]).example
            return value.flatMap { $0.isEmpty ? nil : (Word(text: item.name), $0) }
        }
        if !items.isEmpty { tail.query = URLWriter.query(ofWords: items) }
        return accepts(tail) ? tail : nil
    }

    private static func leastText(of glob: Glob) -> String {
        // Taken as written, the text may hold escapes of any kind.
        var literal = glob
        literal.isPercentEncoded = false
        let word = WordSearch.shortest(in: [literal.expression(for: .fragment)]).example ?? []
        return glob.isPercentEncoded ? word.text : word.escaped(in: .fragment)
    }
}
