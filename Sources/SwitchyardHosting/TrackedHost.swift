#if os(iOS) || os(macOS) || SWITCHYARD_STAND_INS
    import Switchyard

    #if os(iOS) || SWITCHYARD_STAND_INS
        import UIKit
    #endif

    /// What the code that both hosts share needs to know of one.
    @MainActor
    package protocol TrackedHost: AnyObject {
        var tracker: TreeTracker { get }
        var connection: HostConnection? { get }
        /// Whether a transition or a gesture is under way, whoever began it.
        var hasTransition: Bool { get }

        /// The screens as they are at this moment.
        func readTree() -> ScreenTree

        #if os(iOS) || SWITCHYARD_STAND_INS
            var window: UIWindow? { get }
            /// The controller that holds or presents all of the host's screens.
            var rootController: UIViewController? { get }

            /// The screen that this very controller shows. Its parents and children are not considered.
            func screen(shownBy controller: UIViewController) -> ScreenTree.Entry?
        #endif
    }

    extension TrackedHost {
        package var watch: RunLoopWatch {
            tracker.watch
        }

        /// Whether the user may remove these screens.
        package func canLeave(_ screens: [ScreenID]) -> Bool {
            connection?.canLeave(screens) ?? true
        }

        /// The same, for a tap. After a refusal, the screens' `confirmLeaving` is asked.
        package func allowsTap(removing screens: [ScreenID]) -> Bool {
            if canLeave(screens) { return true }
            connection?.didRefuseToRemove(screens)
            return false
        }

        /// Returns when a change that has just been made is drawn, and its transition has ended.
        package func finishTransition() async {
            await watch.nextFrames()
            await watch.wait { !self.hasTransition }
        }

        /// The same for a change that UIKit may refuse. A refusal looks like a presentation that begins late, as one
        /// from another process does, so this waits for a while before it throws.
        package func finishTransition(or failure: String, hasHappened: @escaping @MainActor () -> Bool) async throws {
            await finishTransition()
            await watch.waitOrTimeOut(until: hasHappened)
            await watch.wait { !self.hasTransition }
            guard hasHappened() else { throw HostError(failure) }
        }
    }
#endif
