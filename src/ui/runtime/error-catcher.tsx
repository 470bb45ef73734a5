import { Component, type ReactNode } from 'react';

interface ErrorCatcherProps {
  readonly onError: (error: unknown) => void;
  readonly children: ReactNode;
}

/** Catches what a component throws before Ink does, which would draw a page of its own about it. */
export class ErrorCatcher extends Component<ErrorCatcherProps, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}
