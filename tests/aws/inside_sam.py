"""Asks SAM's own code about the template. It runs in sam's environment, with JSON in and out."""

import json
import sys

from samcli.commands.local.lib.local_lambda import LocalLambdaRunner
from samcli.lib.cfn_language_extensions.sam_integration import expand_language_extensions
from samcli.lib.providers.api_provider import ApiProvider
from samcli.lib.providers.sam_function_provider import SamFunctionProvider
from samcli.lib.providers.sam_stack_provider import SamLocalStackProvider
from samcli.yamlhelper import yaml_parse
from samtranslator.parser.parser import Parser
from samtranslator.translator.translator import Translator


def translate(text, parameters, uploads=(), fill_in=False):
    """Plain CloudFormation, in which each of `uploads` has new content in S3.

    `fill_in` runs sam's copy of AWS::LanguageExtensions first. That settles parameters and conditions,
    but turns each Fn::Sub into text, so the result is not fit to lint.
    """
    template = yaml_parse(text)
    for name, resource in template["Resources"].items():
        for uri in {"CodeUri", "ContentUri"} & resource["Properties"].keys():
            resource["Properties"][uri] = f"s3://bucket/{name}-{name in uploads}"
    for name, value in parameters.items():
        template["Parameters"][name]["Default"] = value
    template = expand_language_extensions(template, parameters, enabled=fill_in).expanded_template
    template = json.loads(json.dumps(template))
    del template["Transform"]
    return Translator({}, Parser()).translate(template, parameters)


def local(file, overrides):
    """The routes that `sam local start-api` would serve, and each function's handler and variables."""
    stacks, _ = SamLocalStackProvider.get_stacks(file)
    functions = SamFunctionProvider(stacks)
    runner = LocalLambdaRunner(None, functions, ".", ".", env_vars_values=overrides)
    routes = ApiProvider(stacks).routes
    return {
        "routes": {f"{method} {route.path}": route.function_name for route in routes for method in route.methods},
        "functions": {
            function.name: {"handler": function.handler, "variables": runner._make_env_vars(function).resolve()}
            for function in functions.get_all()
        },
    }


if __name__ == "__main__":
    question = {"translate": translate, "local": local}[sys.argv[1]]
    json.dump([question(**arguments) for arguments in json.load(sys.stdin)], sys.stdout)
