/// Finds the variants that may share a URL with a given one, without comparing all pairs.
///
/// Each is filed under its host and its segments, as far as the first one that spans.
struct OverlapIndex {
    /// Symbols from here on stand for parts that have a parameter.
    private static let firstOpen: Symbol = Symbol(code: 1 << 31)
    /// Stands for a host that is not named, and for a segment that spans with all after it.
    private static let anything: Symbol = Symbol(code: .max)

    /// More children of one node than this are indexed by their affixes.
    private static let scanLimit: Int = 32

    /// The children of a node whose symbols are at least `least`.
    private struct Family: Hashable {
        let parent: WordIndex.Node
        let least: Symbol
    }

    private let variants: [RouteVariant]
    private let index: WordIndex
    private var largeFamilies: [Family: (children: [WordIndex.Node], index: AffixIndex)] = [:]
    /// How many nodes and members all searches have visited.
    private(set) var stepCount: Int = 0

    init(_ variants: [RouteVariant]) {
        self.variants = variants
        index = WordIndex(
            variants.map { variant in
                let fixed = variant.segments.prefix { !$0.spans }
                return [variant.host.map(Self.symbol) ?? Self.anything] + fixed.map(Self.symbol)
                    + (fixed.count < variant.segments.count ? [Self.anything] : [])
            })
    }

    /// The sorted indices of all the variants that share a URL with this one, and perhaps of some that do not.
    mutating func candidates(for variant: RouteVariant) -> [Int] {
        var found: [Int] = []
        var pending = [index.root]
        while let node = pending.popLast() {
            stepCount += 1
            guard node.depth <= variant.segments.count else {
                found += index.members(endingAt: node)
                continue
            }
            let part = Self.part(of: variant, at: node.depth)
            guard node.depth == 0 || part?.spans == false else {
                found += index.members(under: node)
                continue
            }
            let isLiteral = part?.literal != nil
            if let part, isLiteral, let same = index.child(of: node, at: Self.symbol(for: part)) {
                pending.append(same)
            }
            if let rest = index.child(of: node, at: Self.anything) {
                if node.depth == 0 { pending.append(rest) } else { found += index.members(under: rest) }
            }
            pending += children(
                in: Family(parent: node, least: isLiteral ? Self.firstOpen : Symbol(code: 0)), meeting: part)
        }
        stepCount += found.count
        return found.sorted()
    }

    /// The children whose affixes agree with those of `part`. The child for `anything` is not among them.
    private mutating func children(in family: Family, meeting part: PatternPart?) -> [WordIndex.Node] {
        if let known = largeFamilies[family] {
            return part.map { known.index.members(agreeingWith: $0.affixes).map { known.children[$0] } }
                ?? known.children
        }
        let all = index.children(of: family.parent, from: family.least).filter { $0.symbol != Self.anything }.map(
            \.node)
        guard let part, !part.isPlainParameter else { return all }
        guard all.count > Self.scanLimit else { return all.filter { part.affixes.agree(with: affixes(at: $0)) } }
        largeFamilies[family] = (all, AffixIndex(all.map(affixes)))
        return children(in: family, meeting: part)
    }

    private func affixes(at node: WordIndex.Node) -> [Word] {
        index.members(under: node).first.flatMap { Self.part(of: variants[$0], at: node.depth - 1) }?.affixes ?? [
            [], [],
        ]
    }

    private static func part(of variant: RouteVariant, at depth: Int) -> PatternPart? {
        depth == 0 ? variant.host : variant.segments[depth - 1]
    }

    private static func symbol(for part: PatternPart) -> Symbol {
        Symbol(code: part.number + (part.literal == nil ? firstOpen.code : 0))
    }
}
