#if os(iOS) || os(macOS) || SWITCHYARD_STAND_INS
    import Switchyard

    /// Keeps a host's tree as of the last finished transition, and tells the navigator when it has changed.
    @MainActor
    package final class TreeTracker {
        package let watch: RunLoopWatch = RunLoopWatch()

        private weak var host: (any TrackedHost)?
        /// The tree when no step, transition or gesture was last under way.
        private var known: ScreenTree = ScreenTree()
        /// The tree when the navigator was last told of a change.
        private var reported: ScreenTree = ScreenTree()
        private var isPerforming: Bool = false

        package init() {}

        /// Called once, at the end of the host's initializer.
        package func start(for host: any TrackedHost) {
            self.host = host
            known = host.readTree()
            reported = known
            watch.onTurn = { [weak self] in self?.reportChange() }
            #if os(iOS) || SWITCHYARD_STAND_INS
                LiveHosts.add(host)
            #endif
        }

        package var tree: ScreenTree {
            refresh()
            return known
        }

        /// Whether no step, transition or gesture is under way.
        package var isSettled: Bool {
            !isPerforming && host?.hasTransition != true
        }

        /// Reads the screens anew, unless they are changing.
        package func refresh() {
            if isSettled, let host { known = host.readTree() }
        }

        package func settle() async {
            await watch.wait { self.isSettled }
        }

        /// Checks a step, and keeps the old tree until `carryOut` has ended.
        package func perform(_ step: HostStep, carryOut: @MainActor () async throws -> Void) async throws {
            let tree = tree
            try step.check(against: tree, showing: Set(tree.screens.map(\.id)), isSettled: isSettled)
            if let bad = step.style.detents.first(where: { !$0.isValid }) {
                throw HostError(
                    "a sheet cannot rest at the \(bad.text); a height must be finite and above 0, "
                        + "and a fraction above 0 and at most 1")
            }
            isPerforming = true
            defer {
                isPerforming = false
                known = host?.readTree() ?? known
                watch.wake()
            }
            try await carryOut()
        }

        private func reportChange() {
            let current = tree
            guard current != reported else { return }
            reported = current
            host?.connection?.treeDidChange()
            watch.wake()
        }
    }
#endif
