from chat_fn.engine import Flow, Step


class Prompted(Step):
    def prompt(self, turn):
        return "Help."


def flow_of(*registered, services=None):
    class Sample(Flow):
        name, steps = "sample", registered

    return Sample(services)
