#if os(iOS) || SWITCHYARD_STAND_INS
    import SwitchyardHosting
    import UIKit

    /// The delegates and gestures that a host has added to controllers. UIKit does not keep delegates alive; this does.
    @MainActor
    final class InstalledDelegates {
        private var stacks: [StackDelegates] = []
        private var modals: [ModalDelegates] = []
        private var tabBars: [DelegateSlot<TabProxy>] = []

        func stack(_ navigation: UINavigationController, host: UIKitHost) -> StackDelegates {
            if let known = stacks.first(where: { $0.navigation === navigation }) { return known }
            let new = StackDelegates(navigation, host: host)
            stacks.append(new)
            return new
        }

        func modal(_ controller: UIViewController, host: UIKitHost) -> ModalDelegates {
            if let known = modals.first(where: { $0.controller === controller }) { return known }
            let new = ModalDelegates(controller, host: host)
            modals.append(new)
            return new
        }

        /// Installs them in each stack, tab bar controller and modal layer that holds a screen that the navigator has
        /// shown or adopted, and removes them from all others.
        func update(for hierarchy: Hierarchy, host: UIKitHost) {
            func isManaged(_ screens: [UIViewController]) -> Bool {
                screens.contains { host.registry[$0].map { $0.wasShownByNavigator || $0.entry.url != nil } ?? false }
            }
            let navigations = hierarchy.layers.flatMap { $0.stacks }.filter { isManaged($0.screens) }
                .compactMap { $0.navigation }
            let tabs = Set(navigations.compactMap { $0.parent as? UITabBarController })
            let presented = hierarchy.layers.dropFirst().filter {
                isManaged($0.screens + [$0.controller]) && !$0.controller.countsAsAlert
            }
            keep(
                navigations.map { stack($0, host: host) }, presented.map { modal($0.controller, host: host) },
                tabs.map { tabBar($0, host: host) })
            for stack in stacks { stack.update() }
            for modal in modals { modal.update() }
        }

        func removeAll() {
            keep([], [], [])
        }

        private func tabBar(_ tabs: UITabBarController, host: UIKitHost) -> DelegateSlot<TabProxy> {
            let mayPop: @MainActor (UINavigationController) -> Bool = { [weak host] stack in
                guard let host else { return true }
                return host.allowsTap(removing: host.registry.ids(of: Array(stack.screenControllers.dropFirst())))
            }
            let slot = tabBars.first { $0.holder === tabs } ?? DelegateSlot { TabProxy(mayPop: mayPop) }
            slot.install(on: tabs)
            return slot
        }

        private func keep(
            _ newStacks: [StackDelegates], _ newModals: [ModalDelegates], _ newTabBars: [DelegateSlot<TabProxy>]
        ) {
            for stack in stacks where !newStacks.contains(where: { $0 === stack }) { stack.remove() }
            for modal in modals where !newModals.contains(where: { $0 === modal }) { modal.remove() }
            for tabBar in tabBars where !newTabBars.contains(where: { $0 === tabBar }) { tabBar.remove() }
            stacks = newStacks
            modals = newModals
            tabBars = newTabBars
        }
    }
#endif
