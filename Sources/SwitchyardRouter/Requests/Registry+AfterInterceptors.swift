// The app's code that runs once a request has its result or its error.
extension Registry {
    var hasAfterInterceptors: Bool { !reviewers.isEmpty || !observers.isEmpty }

    /// Asks the after-interceptors that give verdicts, until one finishes or redirects the request.
    ///
    /// An error that one throws becomes the outcome, and the next one sees it.
    func review(_ outcome: inout Result<Any, RoutingError>, of resolution: Resolution) async -> Verdict.Ruling {
        var applying: [Applying<Reviewer>] = []
        do {
            applying = try reviewers.applying(to: resolution)
        } catch {
            if case .success = outcome { outcome = .failure(error.along(resolution.trail)) }
        }
        for reviewer in applying where reviewer.item.isActive {
            if case .failure(let error) = outcome, error.code == .cancelled { break }
            let body = reviewer.item.value.body
            do {
                let ruling = try await body.decide(reviewer.request(in: resolution), outcome).ruling
                switch ruling {
                case .proceed: continue
                case .finish, .redirect: return ruling
                case .deny, .detour: throw RoutingError(.denied, "\(body.label) denies the request")
                }
            } catch {
                // An interceptor that passes on the error that it was given adds nothing.
                if case .failure(let given) = outcome, (error as? RoutingError)?.description == given.description {
                    continue
                }
                let own = RoutingError(
                    wrapping: error, as: .handlerFailed, from: body.label, about: resolution.request.url)
                outcome = .failure(own.along(resolution.trail).following(outcome))
            }
        }
        return .proceed
    }

    func observe(_ outcome: Result<Any, RoutingError>, of resolution: Resolution) async {
        // A URL that is too much to compare is still news to the observers that have no pattern.
        let applying = (try? observers.applying(to: resolution)) ?? observers.attached(to: resolution)
        for observer in applying where observer.item.isActive {
            await observer.item.value.body(observer.request(in: resolution), outcome)
        }
    }

    /// The first destination that is offered in place of a failure.
    func recovery(from failure: RoutingError, of request: RouteRequest) async -> Destination? {
        guard failure.code != .cancelled else { return nil }
        for recovery in recoveries.inOrder where recovery.isActive && recovery.value.codes.contains(failure.code) {
            if let destination = await recovery.value.offer(failure, request) { return destination }
        }
        return nil
    }
}

extension RoutingError {
    /// This error, with any that came before it in the same request.
    func following(_ outcome: Result<Any, RoutingError>) -> RoutingError {
        guard case .failure(let earlier) = outcome else { return self }
        var error = self
        error.allErrors = earlier.chain + chain
        return error
    }

    /// The error for a request whose recovery has failed with this one.
    func afterRecovering(from first: RoutingError) -> RoutingError {
        // When `recover` offers a screen to `call`, that fails as `wrongType`. The caller then gets the first error,
        // which says what was wrong with its own URL.
        let keepsFirst = code == .wrongType
        let other = keepsFirst ? self : first
        var error = keepsFirst ? first : self
        error.message +=
            "; \(keepsFirst ? "recovery failed with" : "while recovering from") \(other.code): \(other.message)"
        error.underlying = error.underlying ?? other
        error.allErrors = first.chain + chain
        return error
    }
}
