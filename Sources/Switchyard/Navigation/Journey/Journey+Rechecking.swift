// Asking the guards of existing screens again.
extension Journey {
    /// A screen that its guards would no longer let in.
    @MainActor
    private struct Objection {
        let record: ScreenRecord
        let resolution: Resolution
        /// How often the screen had been reopened when its guards were asked.
        let reopenings: Int
        let redirect: Passage?

        /// A screen stays if a later request, whose guards did agree, has reopened it.
        var stands: Bool {
            record.reopenings == reopenings && record.state.resolution != nil
        }
    }

    func recheck() async throws {
        // A transition that has begun may bring screens whose guards answered earlier, so this waits for its turn.
        _ = try await carryOut(Transition { _ in })
        let selected = parts.presenter.tree.layers.first?.selectedStack?.screens.first?.id
        // A deferred tab's guards are not asked before the tab is chosen.
        let standIns = parts.tabs.roots.filter { $0.role != .own && ($0.role != .deferred || $0.id == selected) }
        let objections = try await collectObjections()
        // The lowest screen that fails among those where the user is.
        let visible = parts.presenter.tree.visiblePath.lazy.compactMap { entry in
            objections.first { $0.record.id == entry.id && $0.stands }
        }.first

        // Screens leave before anything is built, so that a builder that is slow or fails keeps none of them open.
        let placeholders = try await remove(objections, visible: visible)
        // A tab gets its own screen back if its guards now agree.
        for standIn in standIns.map({ placeholders[$0.id] ?? $0 }) {
            try await untilDone {
                guard let own = await admitHome(of: standIn) else { return true }
                return try await fill(standIn, with: own)
            }
        }
        // Where the user was, a redirect is followed.
        guard let visible, let passage = visible.redirect, visible.record.life != .open else { return }
        guard let placeholder = placeholders[visible.record.id] else {
            let old = visible.resolution
            let order = Order(verb: .recheck, target: old.destination, source: old.request.source)
            return try await follow(order, along: passage)
        }
        guard placeholder.life == .open else { return }
        try await untilDone { try await admit(tabOf: placeholder, along: passage, allowing: .redirects) }
    }

    /// Asks about every screen that has a request, be it open or kept.
    private func collectObjections() async throws -> [Objection] {
        let screens = parts.screens
        let closed = screens.kept.values.filter { $0.life != .open }.sorted { $0.state.url ?? "" < $1.state.url ?? "" }
        var objections: [Objection] = []
        for record in parts.presenter.tree.screens.compactMap({ screens[$0.id] }) + closed where !record.isPlaceholder {
            guard let resolution = record.state.resolution else { continue }
            let reopenings = record.reopenings
            let passage = try await gatekeeper.askAgain(about: resolution)
            if passage?.wasRedirected == false { continue }
            objections.append(
                Objection(record: record, resolution: resolution, reopenings: reopenings, redirect: passage))
        }
        return objections
    }

    /// Removes the screens, and gives the placeholders for those that were the first of a tab.
    private func remove(_ objections: [Objection], visible: Objection?) async throws -> [ScreenID: ScreenRecord] {
        var placeholders: [ScreenID: ScreenRecord] = [:]
        for stack in parts.presenter.tree.layers.first?.stacks ?? [] where stack.kind == .navigation {
            guard let failed = objections.first(where: { $0.record.id == stack.screens.first?.id }) else { continue }
            let home = failed.record.home ?? failed.resolution
            placeholders[failed.record.id] = try? placeholder(for: home, role: .refused)
        }
        let vacated = visible.flatMap { placeholders[$0.record.id] }
        let transition = Transition(asksCanLeave: false) { [parts, placeholders] plan in
            let failed = objections.filter(\.stands).map(\.record.id)
            for id in failed { try? plan.close(id, placeholder: placeholders[id]?.entry) }
            // If the user's tab is left with a placeholder, and no redirect is to fill it, another tab is selected.
            guard vacated != nil, visible?.redirect == nil else { return }
            plan.selectBeneathModals(parts.tabs.usableTab(in: plan.old, without: Set(failed)))
        } willBegin: { [parts] _ in
            for objection in objections where objection.stands { parts.screens.forget(objection.record) }
            if let vacated, visible?.redirect != nil { parts.tabs.markAnswered(vacated) }
        }
        _ = try await carryOut(transition)
        if let stuck = objections.first(where: \.stands) {
            let message = "\(stuck.resolution.name) fails its guards, but cannot be replaced; use reset(to:)"
            throw RoutingError(.cannotShow, message)
        }
        return placeholders
    }
}
