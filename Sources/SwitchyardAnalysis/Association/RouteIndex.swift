/// Finds the variants of a site that have to do with a link or a rule. A member is a place in `HostRoutes.variants`.
package struct RouteIndex {
    let site: HostRoutes
    /// Each variant as the rule that `LinkOutline.widest` makes of it.
    let byOutline: RuleIndex
    let byAffixes: AffixIndex
    let queryValues: QueryValues<PatternPart>

    package init(_ site: HostRoutes) {
        self.site = site
        byOutline = RuleIndex(site.variants.lazy.map(LinkOutline.widest))
        byAffixes = AffixIndex(site.variants.map(\.linkPaths.affixes))
        queryValues = QueryValues(
            zip(site.variants, byAffixes.affixes).flatMap { variant, affixes in
                variant.conditions.compactMap { condition in condition.value.map { (condition.key.text, $0, affixes) }
                }
            })
    }
}
