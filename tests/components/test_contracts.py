from felicity.components import contracts
from felicity.components.builder.open import OpenBuilder
from felicity.components.builder.standard import StandardBuilder
from felicity.components.detector.gat import GatDetector
from felicity.components.detector.lexical import LexicalDetector
from felicity.components.filler.gat import GatFiller
from felicity.components.filler.lookup import LookupFiller
from felicity.components.mapper.gat import GatMapper
from felicity.components.mapper.template import TemplateMapper
from felicity.components.style.none import NoStyle
from felicity.components.style.rsa import RsaStyle


class TestGatDetector(contracts.SlotDetectorContract):
    make = GatDetector


class TestLexicalDetector(contracts.SlotDetectorContract):
    make = LexicalDetector


class TestStandardBuilder(contracts.QueryBuilderContract):
    make = StandardBuilder


class TestOpenBuilder(contracts.QueryBuilderContract):
    make = OpenBuilder


class TestGatMapper(contracts.SlotMapperContract):
    make = GatMapper


class TestTemplateMapper(contracts.SlotMapperContract):
    make = TemplateMapper


class TestGatFiller(contracts.SlotFillerContract):
    make = GatFiller


class TestLookupFiller(contracts.SlotFillerContract):
    make = LookupFiller


class TestRsaStyle(contracts.StyleAdapterContract):
    make = RsaStyle


class TestNoStyle(contracts.StyleAdapterContract):
    make = NoStyle
