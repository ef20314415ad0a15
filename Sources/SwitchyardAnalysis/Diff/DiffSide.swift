import SwitchyardMatcher

/// One of the two tables that a diff compares.
struct DiffSide {
    /// A variant that repeats an earlier one never wins, and is left out.
    let routes: VariantTable
    /// For each variant, the place of the equal one in the other table.
    let counterparts: [Int?]

    var variants: [RouteVariant] { routes.variants }

    static func pair(old: [RouteEntry<Int>], new: [RouteEntry<Int>], ignoringCase: Bool) throws -> [DiffSide] {
        // A table needs most memory while it compiles, so that comes before all else.
        let tables = try [old, new].map { try RouteTable($0, ignoringCase: ignoringCase) }
        var maker = PartMaker(ignoresCase: ignoringCase)
        let variants = [old, new].map { maker.variants(of: $0).distinct(by: \.identity) }
        return zip(tables, zip(variants, variants.reversed())).map { table, pair in
            let places = Dictionary(uniqueKeysWithValues: zip(pair.1.lazy.map(\.identity), 0...))
            return DiffSide(
                routes: VariantTable(table, variants: pair.0), counterparts: pair.0.map { places[$0.identity] })
        }
    }

    /// The places of the variants that can lose URLs without a new rival: the other table lacks them, or has them after
    /// a variant of equal precedence that they precede here.
    var displaced: Set<Int> {
        var earliestLater: [Precedence: Int] = [:]
        return Set(
            variants.indices.reversed().filter { place in
                guard let counterpart = counterparts[place] else { return true }
                let earliest = min(earliestLater[variants[place].precedence] ?? counterpart, counterpart)
                earliestLater[variants[place].precedence] = earliest
                return earliest < counterpart
            })
    }

    /// Whether the variant at `place` wins every URL that it shares with the one at `other`.
    func beats(_ place: Int?, _ other: Int) -> Bool { place.map { variants[$0].beats(variants[other]) } ?? false }
}
