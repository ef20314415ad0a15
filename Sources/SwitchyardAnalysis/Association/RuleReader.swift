import SwitchyardMatcher
import SwitchyardTooling

/// Reads the rules of an association file from its JSON, with their defaults and variables.
struct RuleReader {
    /// The objects that a component takes its missing keys from, nearest first.
    typealias Defaults = [[String: JSON]]

    private static let globLimit: Int = 32 << 10
    private static let matchingKeys: [String] = ["/", "?", "#", "exclude", "caseSensitive", "percentEncoded"]

    var checker: JSONChecker
    private var variables: [String: Glob.Token] = RuleReader.predefinedVariables
    private var ruleCount: Int = 0
    /// The characters of all globs so far, with variables and defaults written out.
    private var size: Int = 0

    init(name: String) { checker = JSONChecker(name: name) }

    mutating func defaults(_ json: JSON?, over inherited: Defaults = []) throws(InputError) -> Defaults {
        guard let json else { return inherited }
        return [try settings(in: json, "\"defaults\"")] + inherited
    }

    /// An entry of `paths`.
    mutating func rule(path text: String, at json: JSON) throws(InputError) -> LinkRule {
        try countRule(at: json)
        try count(text.unicodeScalars.count, at: json)
        let excludes = text.utf8.starts(with: "NOT ".utf8)
        let path = Glob(tokens: Glob.tokens(of: text.unicodeScalars.dropFirst(excludes ? 4 : 0)))
        return LinkRule(path: PathGlob(path), excludes: excludes, text: json.compact.shortened, place: json.place)
    }

    mutating func rule(component: JSON, defaults: Defaults) throws(InputError) -> LinkRule {
        try countRule(at: component)
        let own = try settings(in: component, "a component")
        let values = defaults.reduce(own) { $0.merging($1) { nearer, _ in nearer } }
        let settings = Glob(
            tokens: [], isCaseSensitive: try flag("caseSensitive", in: values) ?? true,
            isPercentEncoded: try flag("percentEncoded", in: values) ?? true)
        var rule = LinkRule(excludes: try flag("exclude", in: values) ?? false, place: component.place)
        var isApproximate = false
        func glob(_ json: JSON, _ what: String, toBe kind: String = "a string") throws(InputError) -> Glob {
            let text = try checker.require(\.string, of: json, what, toBe: kind)
            var glob = settings
            glob.tokens = try tokens(of: text, at: json, isApproximate: &isApproximate)
            return glob
        }
        if let path = values["/"] { rule.path = PathGlob(try glob(path, "\"/\"")) }
        if let fragment = values["#"] { rule.fragment = try glob(fragment, "\"#\"") }
        if let items = values["?"]?.members {
            for item in items {
                try count(item.key.utf8.count + 8, at: item.value)
                rule.queryItems.append(LinkRule.QueryItem(name: item.key, value: try glob(item.value, "a query item")))
            }
        } else if let query = values["?"] {
            rule.wholeQuery = try glob(query, "\"?\"", toBe: "a string or an object")
        }
        rule.isApproximate = isApproximate
        let written = (component.members ?? []).filter { $0.key != "comment" }.map { ($0.key, $0.value) }
        let inherited = Self.matchingKeys.prefix(4).compactMap { key in
            own[key] == nil ? values[key].map { (key, $0) } : nil
        }
        rule.text = JSON(members: written + inherited).compact.shortened
        return rule
    }

    /// The keys of a component, or of defaults, that have a meaning.
    private mutating func settings(in json: JSON, _ what: String) throws(InputError) -> [String: JSON] {
        try checker.checkKeys(of: json, what, known: Self.matchingKeys + ["comment"])
        var values: [String: JSON] = [:]
        for key in Self.matchingKeys { values[key] = json[key] }
        if let odd = values["?"]?.members?.first(where: { $0.value.string == nil }) {
            checker.warn(
                at: odd.value,
                "the query item \"\(odd.key)\" is \(odd.value.kindName), so Apple ignores all of this \"?\"; "
                    + "write a string, such as \"?*\"")
            values["?"] = JSON(members: [])
        }
        return values
    }

    private func flag(_ key: String, in values: [String: JSON]) throws(InputError) -> Bool? {
        guard let value = values[key] else { return nil }
        return try checker.require(\.bool, of: value, "\"\(key)\"", toBe: "true or false") as Bool
    }

    private mutating func countRule(at json: JSON) throws(InputError) {
        ruleCount += 1
        guard ruleCount > AssociationFile.ruleLimit else { return }
        throw checker.error(at: json, "the file passes the limit of \(AssociationFile.ruleLimit) rules here")
    }

    private mutating func count(_ characters: Int, at json: JSON) throws(InputError) {
        size += characters
        guard characters <= Self.globLimit else {
            throw checker.error(at: json, "this pattern is longer than the limit of \(Self.globLimit) characters")
        }
        guard size <= AssociationFile.byteLimit else {
            let limit = "\(AssociationFile.byteLimit >> 20) MiB"
            throw checker.error(
                at: json, "with its variables and defaults written out, the file passes the limit of \(limit) here")
        }
    }

    // MARK: Substitution variables

    /// Only Apple's systems know these two lists, so each stands here for all codes of the right form.
    private static let approximateVariables: Set<String> = ["region", "lang"]

    private static var predefinedVariables: [String: Glob.Token] {
        func member(_ ranges: ClosedRange<Unicode.Scalar>...) -> Glob.Token {
            .member(SymbolSet { byte in ranges.contains { $0.contains(Unicode.Scalar(byte)) } })
        }
        let upper = member("A"..."Z")
        let lower = member("a"..."z")
        let digit = member("0"..."9")
        return [
            "upper": upper, "lower": lower, "digit": digit, "alpha": member("A"..."Z", "a"..."z"),
            "alnum": member("A"..."Z", "a"..."z", "0"..."9"), "xdigit": member("A"..."F", "a"..."f", "0"..."9"),
            "region": .choice([[upper, upper], [digit, digit, digit]]),
            "lang": .choice([[lower, lower], [lower, lower, lower]]),
        ]
    }

    mutating func readVariables(_ json: JSON?) throws(InputError) {
        guard let json else { return }
        for member in try checker.require(\.members, of: json, "\"substitutionVariables\"", toBe: "an object") {
            let values = try checker.strings(in: member.value, "the variable \"\(member.key)\"")
            variables[member.key] = .choice(values.map { Glob.tokens(of: $0.text.unicodeScalars) })
        }
    }

    private mutating func tokens(
        of text: String, at json: JSON, isApproximate: inout Bool
    ) throws(InputError) -> [Glob.Token] {
        var tokens: [Glob.Token] = []
        var rest = Array(text.unicodeScalars)[...]
        var length = rest.count
        while !rest.isEmpty, length <= Self.globLimit {
            guard rest.starts(with: ["$", "("]), let end = rest.firstIndex(of: ")") else {
                tokens += Glob.tokens(of: [rest.removeFirst()])
                continue
            }
            let name = String(scalars: rest[..<end].dropFirst(2))
            guard let token = variables[name] else {
                throw checker.error(at: json, "$(\(name)) is not defined; add it to \"substitutionVariables\"")
            }
            if Self.approximateVariables.contains(name), token == Self.predefinedVariables[name] {
                isApproximate = true
            }
            if case .choice(let lists) = token { length += lists.reduce(0) { $0 + $1.count + 1 } }
            tokens.append(token)
            rest = rest[(end + 1)...]
        }
        try count(length, at: json)
        return tokens
    }
}
