import SwitchyardMatcher

/// Links that a route takes and the file keeps from the app.
extension AssociationCheck {
    private typealias Kept = (link: String, rule: Int?)

    /// The links of a variant that have one form and one tail.
    private struct Links {
        let variant: RouteVariant
        let form: LinkForm
        let tail: LinkTail
    }

    func finding(for variant: RouteVariant) -> AssociationFinding? {
        let tails = tails(of: variant)
        var isOpen = tails.isEmpty
        for links in tails.flatMap({ tail in variant.linkForms.map { Links(variant: variant, form: $0, tail: tail) }
        }) {
            let search = keptLink(among: links)
            isOpen = isOpen || search.isUnknown
            guard let (link, index) = search.example else { continue }
            let rule = index.map { rules[$0] }
            let cause = rule.map { "the rule \($0.text) excludes it" } ?? "no rule matches it"
            return AssociationFinding(
                kind: .kept, route: variant.route, place: rule?.place, url: link,
                message: "a link of this route does not open the app: \(cause)")
        }
        let message = "could not judge whether every link of this route opens the app"
        return isOpen ? AssociationFinding(kind: .unjudged, route: variant.route, message: message) : nil
    }

    /// A remark on an exclusion that needs a query or a fragment, if it keeps a link of some route from the app.
    func optOut(by index: Int) -> AssociationFinding? {
        let rule = rules[index]
        guard !rule.accepts(LinkTail()), let added = rule.leastTail() else { return nil }
        for member in routes.byAffixes.members(agreeingWith: rule.path.expression.affixes).sorted() {
            let variant = site.variants[member]
            guard var tail = tails(of: variant).first, !rule.accepts(tail) else { continue }
            tail.query = [tail.query, added.query].filter { !$0.isEmpty }.joined(separator: "&")
            tail.fragment = added.fragment
            guard rule.accepts(tail) else { continue }
            let kept = variant.linkForms.lazy.compactMap {
                keptLink(among: Links(variant: variant, form: $0, tail: tail), by: index).search.example
            }
            guard let link = kept.first?.link else { continue }
            return AssociationFinding(
                kind: .optOut, route: variant.route, place: rule.place, url: link,
                message:
                    "the rule \(rule.text) keeps a route's links from the app when they have that query or fragment")
        }
        return nil
    }

    private func keptLink(among links: Links) -> SearchResult<Kept> {
        let (unmatched, lastRule) = keptLink(among: links, by: nil)
        if unmatched.example != nil { return unmatched }
        var isOpen = unmatched.isUnknown
        // Once the rules up to `lastRule` are known to take all the links, no exclusion after them can keep one.
        let depth = links.form.paths.upper.separators
        let candidates = exclusionPaths.members(agreeingWith: links.form.paths.upper.affixes).map { exclusions[$0] }
            .filter { (isOpen || $0.rule < lastRule) && (depth.isOpen || depth.least >= $0.depth) }.map(\.rule)
        for exclusion in candidates.sorted() where rules[exclusion].accepts(links.tail) {
            let search = keptLink(among: links, by: exclusion).search
            if search.example != nil { return search }
            isOpen = isOpen || search.isUnknown
        }
        return isOpen ? .unknown : .impossible
    }

    /// A link that the given exclusion keeps from the app or, with none given, that matches no rule. With it comes the
    /// last of the rules that took the links tried.
    private func keptLink(among links: Links, by exclusion: Int?) -> (search: SearchResult<Kept>, lastRule: Int) {
        var isOpen = false
        var lastRule = 0
        let languages =
            [links.form.paths, LinkForm.allPaths] + (exclusion.map { [Language(rules[$0].path.expression)] } ?? [])
        let search: SearchResult<Kept> = WordSearch.first(in: languages) { path in
            let deciding = matchingRules(path: path, tail: links.tail).first
            if let deciding, !rules[deciding].excludes {
                isOpen = isOpen || rules[deciding].isApproximate
                lastRule = max(lastRule, deciding)
                return deciding < exclusion ?? rules.count ? .ruleOut([rules[deciding].path.expression]) : .skip
            }
            let link = site.link(
                scheme: links.variant.structure.scheme, path: links.form.slashes.added(to: path), tail: links.tail)
            guard links.variant.matches(URLParts(link)) == true, deciding.map({ rules[$0].isApproximate }) != true
            else {
                return .skip
            }
            if let owner = owner(of: link, insteadOf: links) { return .ruleOut([owner.paths.lower]) }
            return .take((link, deciding))
        }
        return (search.isImpossible && isOpen ? .unknown : search, lastRule)
    }

    /// The form of a better variant with the same conditions that wins the link. A finding on the link belongs to that one.
    private func owner(of link: String, insteadOf links: Links) -> LinkForm? {
        guard case .matched(let match) = site.lookup(link), match.value != links.variant.route else { return nil }
        let parts = URLParts(link)
        let owner = site.routes.variants(of: match.value).first {
            $0.conditions == links.variant.conditions && $0.beats(links.variant) && $0.matches(parts) == true
        }
        return owner?.linkForms.first { $0.slashes == links.form.slashes }
    }

    /// The queries to try: the shortest that meets the conditions, and then ones with a value that some rule accepts or
    /// refuses.
    private func tails(of variant: RouteVariant) -> [LinkTail] {
        let least = variant.conditions.compactMap { condition in
            (condition.value.map(\.sample) ?? []).map { (condition.key, $0) }
        }
        guard least.count == variant.conditions.count else { return [] }
        var tails = [LinkTail(query: URLWriter.query(ofWords: least))]
        for (index, condition) in variant.conditions.enumerated() where condition.value?.literal == nil {
            let values = condition.value?.language ?? Language(.run(of: .anyScalar))
            for demand in queryValues.values(for: condition.key.text, near: variant.linkPaths.affixes) {
                let glob = demand.expression(for: .queryItem)
                let sides = [
                    Language.sharedWord(of: [values], outside: [glob]),
                    Language.sharedWord(of: [values, Language(glob)]),
                ]
                for value in sides.compactMap(\.example) {
                    var items = least
                    items[index].1 = value
                    let tail = LinkTail(query: URLWriter.query(ofWords: items))
                    if !tails.contains(tail) { tails.append(tail) }
                }
            }
        }
        return tails
    }
}
