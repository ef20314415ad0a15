import SwitchyardBacktracker
import SwitchyardMatcher
import SwitchyardRegex
import Testing

/// Every way to match: each matcher over each regex engine that this platform has.
struct Engine: CustomStringConvertible {
    let isTree: Bool
    let regex: RegexEngine
    /// False gives the tree of a platform whose strings are laid out in an unknown way.
    var trustsStringLayout = true

    static let all =
        RegexEngine.available.flatMap { [Engine(isTree: true, regex: $0), Engine(isTree: false, regex: $0)] }
        + [wary]
    static let tree = Engine(isTree: true, regex: .platformDefault)
    static let wary = Engine(isTree: true, regex: .platformDefault, trustsStringLayout: false)
    static let linear = Engine(isTree: false, regex: .platformDefault)

    var description: String {
        "\(isTree ? "tree" : "linear") on \(regex.name)\(trustsStringLayout ? "" : ", wary of strings")"
    }

    /// Routes are written `[METHOD ]PATTERN`, and their values are their lines, from 1.
    func matcher(
        _ routes: [String], priorities: [Int] = [], lenient: Bool = false, ignoringCase: Bool = false,
        pathValues: PathValues = .checked
    ) throws -> any URLMatcher<Int> {
        let entries = try routes.enumerated().map { index, route in
            let (method, pattern) = splitMethod(route)
            return RouteEntry(
                try RoutePattern(pattern, engine: regex), method: method,
                priority: priorities.isEmpty ? 0 : priorities[index], value: index + 1)
        }
        let slash: TrailingSlash = lenient ? .lenient : .strict
        guard isTree else {
            return LinearMatcher(entries, trailingSlash: slash, ignoringCase: ignoringCase, pathValues: pathValues)
        }
        guard !trustsStringLayout else {
            return try RouteTable(entries, trailingSlash: slash, ignoringCase: ignoringCase, pathValues: pathValues)
        }
        var builder = RouteTable<Int>.Builder()
        for entry in entries {
            builder.add(entry.pattern, method: entry.method, priority: entry.priority, value: entry.value)
        }
        return try builder.compile(
            trailingSlash: slash, ignoringCase: ignoringCase, pathValues: pathValues, trustsStringLayout: false)
    }

    func table(_ routes: [String], lenient: Bool = false) throws -> RouteTable<Int> {
        try #require(matcher(routes, lenient: lenient) as? RouteTable<Int>)
    }
}

#if canImport(Darwin)
    extension RegexEngine {
        static let available: [RegexEngine] = [.backtracker]
    }
#else
    import SwitchyardPCRE2

    extension RegexEngine {
        static let available: [RegexEngine] = [.pcre2, .pcre2Interpreter, .backtracker]
    }
#endif

func splitMethod(_ line: String) -> (RequestMethod?, String) {
    let word = line.prefix { $0.isASCII && $0.isUppercase }
    guard !word.isEmpty, line.dropFirst(word.count).hasPrefix(" ") else { return (nil, line) }
    return (RequestMethod(String(word)), String(line.dropFirst(word.count + 1)))
}

func repeated(_ text: String, _ count: Int) -> String { String(repeating: text, count: count) }
