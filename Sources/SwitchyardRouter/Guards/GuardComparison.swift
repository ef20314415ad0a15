import Foundation

/// Compares interceptors' patterns with one request. This is where it is decided that a pattern applies.
///
/// The request is spelt in every way that leads to its handler with the same values: as its URL was given, and under
/// each of its route's patterns. Nothing is made up for a value that it lacks. All comparisons share one budget.
final class GuardComparison {
    /// A guard's text is compared byte by byte, and then as Unicode has it.
    private enum Form { case bytes, composed, decomposed }

    /// A guard is asked about no more readings than this. A request with more is refused.
    private static let readingLimit: Int = 1_000

    private let content: RequestContent
    private let reader: URLReader
    private let values: [RouteParameter]
    private var budget: WorkBudget = WorkBudget()
    private var known: [Form: (filled: [[Spelling]], given: [Spelling])] = [:]
    private var normalForms: [Form: [Character: String]] = [:]
    /// The key of a condition that only a later pair of the query than the handler reads has met.
    private(set) var keyOfLaterPair: String?

    init(_ content: RequestContent, reader: URLReader) {
        self.content = content
        self.reader = reader
        values = content.values
    }

    func applies(_ pattern: GuardPattern) throws(RoutingError) -> Bool {
        guard pattern.isCovering || mayHaveWords(of: pattern) else { return false }
        let structure = pattern.prepared.structure
        let earlierKey = keyOfLaterPair
        let applies =
            (pattern.isCovering || !placeAndPath(structure, limit: 1).isEmpty)
            && structure.conditions.allSatisfy { !query($0, limit: 1).isEmpty }
        if !applies { keyOfLaterPair = earlierKey }
        if budget.isExhausted { throw RoutingError(Refusal.tooMuchWork) }
        return applies
    }

    /// Every set of values that the pattern's parameters can have. None if it does not apply.
    ///
    /// Where it has the shape of one of the route's patterns, they are the handler's values in the same places.
    func readings(of pattern: GuardPattern) throws(RoutingError)
        -> [[RouteParameter]]
    {
        let structure = pattern.prepared.structure
        let limit = Self.readingLimit + 1
        var all = pattern.counterparts.map { names in
            names.compactMap { name in values[name.value].map { RouteParameter(name: name.name, value: $0) } }
        }
        if all.isEmpty { all = placeAndPath(structure, limit: limit) }
        // A reading that only lacks some of another's values adds nothing.
        let complete = all.filter { $0.count == all.lazy.map(\.count).max() }
        all = all.filter { own in !complete.contains { $0.count > own.count && own.allSatisfy($0.contains) } }
        for condition in structure.conditions {
            let own = query(condition, limit: limit)
            all = Array(all.lazy.flatMap { reading in own.lazy.map { reading + $0 } }.prefix(limit))
        }
        guard !budget.isExhausted, all.count < limit else { throw RoutingError(Refusal.tooMuchWork) }
        return all
    }

    /// The first segments of the request's spellings, also with its typed values written as any of these texts.
    func firstSegments(tryingAs literals: some Collection<String>) -> [String] {
        let others =
            content.fields == nil ? [] : otherSpellings(literals: Array(literals), form: .bytes, firstOnly: true)
        return (everySpelling + others).filter { $0.demand != .host }.compactMap(\.path.firstSegment.string)
    }

    /// The request's URLs, for an app's own matcher.
    var urls: [String] {
        everySpelling.filter { $0.demand != .host || content.definition == nil }.compactMap(\.url)
            .map { $0.appendingQuery(Array(content.link.query) + (content.fields?.pairs ?? [])) }
    }

    // MARK: The host and the path

    private lazy var words: Words? = Words(in: givenURLs.map(\.text) + values.map(\.value))

    private func mayHaveWords(of pattern: GuardPattern) -> Bool {
        guard let needed = pattern.neededWords, let words, !words.contains(needed) else { return true }
        guard let fields = content.fields else { return false }
        // A typed value has other spellings than its own.
        let literals = pattern.prepared.structure.parts.compactMap(\.literal)
        return fields.all.contains { !texts(equalTo: $0, among: literals).isEmpty }
    }

    /// The guard's values from the host and the path. Spellings with the handler's values are tried first, so that a
    /// guard reads the URL as given only where nothing else fits.
    private func placeAndPath(_ pattern: PatternStructure, limit: Int) -> [[RouteParameter]] {
        for form in forms {
            let normalised =
                form == .bytes ? pattern : pattern.changing(literals: { self.normal($0, form) }, parameters: { _ in })
            let variants = normalised.variants
            func readings(in spellings: [Spelling]) -> [[RouteParameter]] {
                var found: [[RouteParameter]] = []
                for spelling in spellings where found.count < limit { found += match(variants, spelling, limit: limit) }
                return found
            }
            let (filled, given) = spellings(form)
            for group in filled + [given] {
                if case let found = readings(in: group), !found.isEmpty { return found }
            }
            let found = readings(in: otherSpellings(literals: pattern.parts.compactMap(\.literal), form: form))
            if !found.isEmpty { return found }
        }
        return []
    }

    private func match(_ variants: [PatternStructure], _ spelling: Spelling, limit: Int) -> [[RouteParameter]] {
        guard spelling.isAtPlace(of: variants[0], under: reader.origins) else { return [] }
        var hosts: [[RouteParameter]] = [[]]
        if let pieces = variants[0].host, let host = spelling.host {
            hosts = split([pieces], host.lowercased, limit: limit)
        } else if let pieces = variants[0].host, pieces.literal == nil, !content.isValue {
            // The route is served on any of our hosts. The guard reads the link's own, if that fits.
            let own = split([pieces], GuardText(content.link.parsed.host), limit: limit)
            hosts = own.isEmpty ? hosts : own
        }
        guard !hosts.isEmpty else { return [] }
        for isOtherSlash in [false, true] {
            let path = isOtherSlash ? spelling.path.withOtherSlash : spelling.path
            for variant in variants {
                let paths = split(
                    variant.segments, path, ignoringCase: reader.ignoresCase, hostCount: spelling.caselessCount,
                    limit: limit)
                if !paths.isEmpty {
                    return Array(hosts.lazy.flatMap { host in paths.lazy.map { host + $0 } }.prefix(limit))
                }
            }
        }
        return []
    }

    private func split(
        _ segments: [[PatternPiece]], _ text: GuardText, ignoringCase: Bool = false, hostCount: Int = 0, limit: Int
    )
        -> [[RouteParameter]]
    {
        var splitter = GuardSplitter(segments, in: text, caselessCount: ignoringCase ? .max : hostCount, limit: limit) {
            [self] parameter, value, budget in
            guard let constraint = parameter.constraint, !constraint.accepts(value, budget: &budget) else {
                return true
            }
            let wider = value.utf8.contains(UInt8(ascii: "\n")) ? constraint.acceptingLineFeeds : constraint
            if wider !== constraint, wider.accepts(value, budget: &budget) { return true }
            // A link may write the route's literal text in any case, but not its values.
            return ignoringCase && !isOnlyAValue(value) && wider.ignoringCase.accepts(value, budget: &budget)
        }
        var budget = budget
        defer { self.budget = budget }
        return splitter.splits(budget: &budget)
    }

    private func isOnlyAValue(_ text: String) -> Bool {
        let literals = content.patterns.flatMap { $0.structure.segments.joined() }.compactMap { [$0].literal }
        return values.contains { $0.value == text }
            && !literals.contains { $0.lowercased().contains(text.lowercased()) }
    }

    // MARK: The query

    /// The values that meet a condition: those that the handler gets, or else those of the URL or of an alias.
    private func query(_ condition: QueryCondition, limit: Int) -> [[RouteParameter]] {
        let key = condition.key
        func readings(in texts: (Form) -> [GuardText]) -> [[RouteParameter]]? {
            for form in forms {
                let pieces = condition.value.map { [$0].literal.map { [.literal(normal($0, form))] } ?? [$0] }
                let found = texts(form).flatMap { text in pieces.map { split([$0], text, limit: 1) } ?? [[]] }
                if !found.isEmpty { return Array(found.prefix(limit)) }
            }
            return nil
        }
        func readings(among texts: some Sequence<String>) -> [[RouteParameter]]? {
            readings { form in texts.map { GuardText(normal($0, form)) } }
        }
        let stated = content.patterns.flatMap(\.structure.conditions).filter { $0.key.hasSameBytes(as: key) }
        let bound = stated.compactMap(\.value?.asParameter)
        let field = content.fields?[key]
        if let found = readings(in: { form in bound.filter { values[$0.name] != nil }.map { text(for: $0, form) } }) {
            return found
        }
        for field in [field] + bound.map({ content.fields?[$0.name ?? ""] }) {
            guard let field else { continue }
            let literals = condition.value.flatMap { [$0].literal }.map { [$0] } ?? []
            if let found = readings(among: field.texts) ?? readings(among: texts(equalTo: field, among: literals)) {
                return found
            }
            if field.failure != nil, literals.isEmpty { return [[]] }
        }
        let pairs = content.isValue || content.forgives(key) ? [] : content.link.query.values(for: key)
        if let found = readings(among: pairs.prefix(1)) { return found }
        if let found = readings(among: pairs.dropFirst() + (field == nil ? listedValues(of: key) : [])) {
            keyOfLaterPair = key
            return Array(found.prefix(1))
        }
        let implied = stated.map { own in
            own.value?.asParameter.map { text(for: $0, .bytes) } ?? GuardText(own.value.flatMap { [$0].literal } ?? "")
        }
        return readings { _ in implied } ?? []
    }

    /// A handler or a map may read `key[]` as a list of that name.
    private func listedValues(of key: String) -> [String] {
        content.isValue || content.fields != nil ? [] : content.link.query.values(for: key + "[]")
    }

    // MARK: Spelling the request

    private lazy var forms: [Form] = {
        let literals = content.patterns.flatMap { $0.structure.parts.joined() }.compactMap { [$0].literal }
        let texts = literals + values.map(\.value) + (content.fields?.pairs.map(\.value) ?? [])
        let url = content.isValue ? "" : content.link.url
        let isASCII = !(texts + [PercentCoding.decode(url)]).contains { $0.hasByte { $0 >= 0x80 } }
        // A URL that does not decode as a whole may still have parts that do.
        return isASCII && (PercentCoding.decode(url) != url || !url.utf8.contains(UInt8(ascii: "%")))
            ? [.bytes] : [.bytes, .composed, .decomposed]
    }()

    private var everySpelling: [Spelling] {
        let (filled, given) = spellings(.bytes)
        return filled.joined() + given
    }

    /// The route's patterns filled with the request's values, and the URL as given. `filled` has two groups: the
    /// patterns that hold some of the values, and then those that hold none and so say nothing about them.
    private func spellings(_ form: Form) -> (filled: [[Spelling]], given: [Spelling]) {
        if let known = known[form] { return known }
        var filled: [[Spelling]] = [[], []]
        for pattern in content.patterns.map(\.structure) {
            let holdsValue = values.isEmpty || pattern.parameters.contains { values[$0.name] != nil }
            filled[holdsValue ? 0 : 1] += spellings(of: pattern, form) { text(for: $0, form) }
        }
        let given = givenURLs.flatMap { reading in
            equivalents(of: Spelling(ParsedURL(reading.text), demand: reading.demand) { normal($0, form) })
        }
        known[form] = (filled, given)
        return (filled, given)
    }

    /// The URLs as they were given, which can hold more than the values do: a host, or an escaped slash.
    private var givenURLs: [URLReading] {
        guard !content.isValue else { return [] }
        let link = content.link
        guard let match = link.match else { return [reader.origins.reading(of: link.parsed)] }
        // A route that takes any path may well use the whole URL, in which a hash route has another path.
        guard link.parsed.original != nil, match.pattern.structure.segments[0].crossesSlashes,
            case let whole = ParsedURL(link.url), whole.throughPath != link.parsed.throughPath, whole.segments != [""]
        else { return [URLReading(text: match.match.url)] }
        return ([match.match.url] + reader.origins.readings(of: whole).map(\.text)).map { URLReading(text: $0) }
    }

    /// The spellings in which a typed value is written in another way, or a missing catch-all as nothing.
    ///
    /// A text among `literals` counts if it stands for the field's value, as `007` does for 7.
    private func otherSpellings(literals: [String], form: Form, firstOnly: Bool = false) -> [Spelling] {
        content.patterns.map(\.structure).flatMap { pattern in
            var choices: [[RouteParameter]] = [[]]
            for pieces in (pattern.host.map { [$0] } ?? []) + (firstOnly ? [pattern.segments[0]] : pattern.segments) {
                for case .parameter(let parameter) in pieces {
                    let name = parameter.name ?? ""
                    var others = parameter.kind == .catchAll && values[name] == nil ? [""] : []
                    if let field = content.fields?[name], !field.isText {
                        let own =
                            pieces.count == 1
                            ? literals
                            : literals.flatMap {
                                split([pieces], GuardText($0), ignoringCase: reader.ignoresCase, limit: 4)
                            }.compactMap { $0[name] }
                        others += texts(equalTo: field, among: own.filter { !$0.isEmpty })
                    }
                    guard budget.spend(1_000 * choices.count * others.count) else { return [Spelling]() }
                    choices += choices.flatMap { own in others.map { own + [RouteParameter(name: name, value: $0)] } }
                }
            }
            return choices.dropFirst().flatMap { choice in
                spellings(of: pattern, form) { parameter in
                    choice[parameter.name].map { GuardText(normal($0, form)) } ?? text(for: parameter, form)
                }
            }
        }
    }

    private func texts(equalTo field: RouteValues.Field, among literals: [String]) -> [String] {
        field.isText ? [] : field.usualTexts + literals.filter { !field.texts.contains($0) && field.holds($0) }
    }

    private func spellings(of pattern: PatternStructure, _ form: Form, value: (PatternParameter) -> GuardText)
        -> [Spelling]
    {
        let omitted = pattern.optionalNames.reversed().prefix { values[$0] == nil && content.fields?[$0] == nil }.count
        return equivalents(of: Spelling(pattern.variants[omitted], normal: { normal($0, form) }, value: value))
    }

    private func equivalents(of spelling: Spelling) -> [Spelling] {
        let servesAnyOrigin = content.patterns.contains { !$0.shape.namesScheme && !$0.shape.namesHost }
        return spelling.equivalents(under: reader.origins, servesAnyOrigin: servesAnyOrigin)
    }

    /// The handler's value in the place of one of the route's parameters.
    private func text(for parameter: PatternParameter, _ form: Form) -> GuardText {
        guard let value = values[parameter.name], case let fits = parameter.accepts(value), fits || !value.isEmpty
        else { return GuardText(units: [GuardText.missing]) }
        return GuardText(normal(value, form), splits: parameter.kind >= .spanning, isUnfit: !fits)
    }

    /// It goes character by character, because Foundation takes quadratic time on a long text.
    private func normal(_ text: String, _ form: Form) -> String {
        guard form != .bytes, text.hasByte(where: { $0 >= 0x80 }) else { return text }
        var known = normalForms.removeValue(forKey: form) ?? [:]
        defer { normalForms[form] = known }
        var result = ""
        for character in text {
            // Sorting the marks on one letter is quadratic too.
            guard character.utf8.count <= 1_024 else {
                budget.exhaust()
                return ""
            }
            if known[character] == nil {
                let own = String(character)
                known[character] =
                    form == .composed
                    ? own.precomposedStringWithCanonicalMapping : own.decomposedStringWithCanonicalMapping
            }
            result += known[character] ?? ""
        }
        return result
    }
}
